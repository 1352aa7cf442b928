"""Gets the content of a product's picture, whether it is stored or linked."""

import io
import time
from collections import defaultdict

from PIL import Image

from shop.catalog.images import ROUTE, is_link, load_image
from shop.infra.database.pool import Database
from shop.infra.errors import InvalidError
from shop.infra.fetching import Fetcher, FetchError, parse_link
from shop.photos.reading import LARGEST_PHOTO, PHOTO_FORMATS, PictureReader

SECONDS_A_LINK = 20
# A host is skipped once its links have spent this long failing, with no success in between.
HOST_FAILURE_SECONDS = 120

_READER = PictureReader()  # separate, so that no shopper's photo waits for the catalogue


class DeadHostError(FetchError):
    """The link was not tried, since its host keeps failing."""


class Sources:
    def __init__(self, database: Database, fetcher: Fetcher) -> None:
        self._database = database
        self._fetcher = fetcher
        self._wasted: dict[bytes, float] = defaultdict(float)

    async def content(self, reference: str) -> bytes:
        """Raises `FetchError` for a link that fails, and `NotFoundError` for a lost image."""
        if is_link(reference):
            return await self._download(reference)
        content, _ = await load_image(self._database, reference.removeprefix(ROUTE))
        return content

    async def _download(self, link: str) -> bytes:
        url = parse_link(link)
        if self._wasted[url.netloc] >= HOST_FAILURE_SECONDS:
            raise DeadHostError(f"Cannot fetch from {url.host}: its other links keep failing.")
        content, start = io.BytesIO(), time.monotonic()
        try:
            await self._fetcher.fetch(link, content, largest=LARGEST_PHOTO, seconds=SECONDS_A_LINK)
        except FetchError:
            self._wasted[url.netloc] += time.monotonic() - start
            raise
        self._wasted[url.netloc] = 0
        return content.getvalue()


def read_picture(reference: str, content: bytes) -> Image.Image:
    """Raises `InvalidError` if it is blank or cannot be decoded."""
    is_svg = not is_link(reference) and reference.endswith(".svg")
    picture = _READER.read(content, ["SVG"] if is_svg else [*PHOTO_FORMATS, "AVIF", "GIF"])
    if picture.getcolors(maxcolors=1) and picture.getpixel((0, 0)) == (255, 255, 255):
        raise InvalidError("photo_blank", "The picture is blank.")
    return picture
