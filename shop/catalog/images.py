"""Pictures that came with an import. They live in Postgres, so every process can serve them."""

import hashlib
from pathlib import Path

from shop.infra.database.pool import Database
from shop.infra.errors import NotFoundError

ROUTE = "/api/images/"
LARGEST_IMAGE = 10_000_000
MEDIA_TYPES = {
    ".avif": "image/avif",
    ".gif": "image/gif",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webp": "image/webp",
}


def is_link(reference: str) -> bool:
    return reference.lower().startswith(("http://", "https://"))


def remote_url(reference: str, base: str | None) -> str | None:
    """Returns None if the reference names a file on this machine."""
    if is_link(reference):
        return reference
    if reference.startswith("//"):
        return f"https:{reference}"
    return f"{base.rstrip('/')}/{reference.lstrip('/')}" if base and is_link(base) else None


def read_image(folder: Path, reference: str) -> tuple[str, bytes] | None:
    """A name made from the content, and the content; or None if there is no such picture."""
    path = folder / reference.replace("\\", "/")
    suffix = path.suffix.lower()
    try:
        if suffix not in MEDIA_TYPES or not path.is_file() or path.stat().st_size > LARGEST_IMAGE:
            return None
        content = path.read_bytes()
    except (OSError, ValueError):
        return None
    return hashlib.sha256(content).hexdigest()[:32] + suffix, content


async def load_image(database: Database, name: str) -> tuple[bytes, str]:
    """The content and its media type. Raises `NotFoundError` if there is no such image."""
    row = await database.row("SELECT content FROM images WHERE name = %s", [name])
    if row is None:
        raise NotFoundError("image_not_found", "There is no such image.")
    return row["content"], MEDIA_TYPES[Path(name).suffix]
