"""The documents with all their versions. Only the newest version of each is searched."""

import asyncio
from collections import defaultdict
from dataclasses import asdict
from datetime import datetime
from pathlib import Path, PurePath, PureWindowsPath

from psycopg.rows import DictRow
from psycopg.types.json import Jsonb
from pydantic import BaseModel

from shop.documents.citations import Citation, Verification, citation_faults
from shop.documents.content import Content
from shop.documents.index import PassageIndex, analyse
from shop.documents.reading import read_in_subprocess
from shop.documents.revisions import Fingerprint, Relation, relation
from shop.infra.database.pool import Connection, Database, fetch
from shop.infra.errors import ConflictError, NotFoundError
from shop.infra.idempotency import new_id
from shop.text.safe import storable

DEMO_DOCUMENTS = sorted((Path(__file__).parents[1] / "demo" / "documents").glob("*.md"))
LONGEST_NAME = 200
READERS_AT_ONCE = 2

_NEWEST = "documents JOIN document_versions USING (document_id, version)"
_LISTED = f"""SELECT document_id, version, name, title, pages, pages_without_text, created_at,
        (SELECT count(*) FROM passages p WHERE p.document_id = documents.document_id) AS passages
    FROM {_NEWEST}"""


class Document(BaseModel):
    document_id: str
    version: int
    name: str  # of the file
    title: str
    pages: int
    pages_without_text: list[int]  # which may be scans
    passages: int
    created_at: datetime


class Edition(Content):
    """One version's text."""

    document_id: str
    version: int
    newest_version: int
    document_title: str


class Library:
    def __init__(self, database: Database, index: PassageIndex) -> None:
        self._database = database
        self.index = index
        self._readers = asyncio.Semaphore(READERS_AT_ONCE)

    async def all(self) -> list[Document]:
        rows = await self._database.rows(f"{_LISTED} ORDER BY name, title")
        return [Document(**row) for row in rows]

    async def get(self, document_id: str) -> Document:
        """Raises `NotFoundError` if there is no such document."""
        if row := await self._database.row(f"{_LISTED} WHERE document_id = %s", [document_id]):
            return Document(**row)
        raise _not_found("There is no such document.")

    async def add(
        self, path: str, data: bytes, *, replacing: str | None = None, keep_both: bool = False
    ) -> Document:
        """Store and index a file. A clear revision of a document becomes its next version.

        Raises `InvalidError` if it cannot be read, and `ConflictError` if it may or may not be a
        revision, unless it is `replacing` a document or the caller wants to `keep_both`.
        """
        path = storable(path)
        name = PureWindowsPath(path).name[-LONGEST_NAME:] or "document"
        if replacing:
            await self.get(replacing)
        async with self._readers:
            content = await read_in_subprocess(name, data)
        has_folder = len(PureWindowsPath(path).parts) > 1
        file = _fingerprint(name, path if has_folder else None, content)
        document_id = await self._store(file, content, replacing, keep_both=keep_both)
        await self.index.catch_up()
        return await self.get(document_id)

    async def add_demo(self) -> None:
        """Add the demo's documents, except those that the shop has or has deleted."""
        known = await self._database.row(
            "SELECT array(SELECT document_id FROM documents) AS ids FROM catalog WHERE is_demo"
        )
        for file in DEMO_DOCUMENTS:
            document_id = f"doc_demo_{file.stem.replace('.', '_')}"
            if known and document_id not in known["ids"]:
                content = await asyncio.to_thread(_read_trusted, file)
                demo = _fingerprint(file.name, None, content)
                await self._store(demo, content, document_id, is_demo=True)
        await self.index.catch_up()

    async def delete(self, document_id: str) -> None:
        """Keeps only the id, to explain failed citations. Raises `NotFoundError` if unknown."""
        query = "DELETE FROM document_versions WHERE document_id = %s RETURNING version"
        if not await self._database.rows(query, [document_id]):
            raise _not_found("There is no such document.")

    async def edition(self, document_id: str, version: int | None = None) -> Edition:
        """By default the newest. Raises `NotFoundError` for an unknown or deleted one."""
        query = "SELECT version FROM documents WHERE document_id = %s"
        if not (newest := await self._database.row(query, [document_id])):
            raise _not_found("There is no such document.")
        version = newest["version"] if version is None else version
        if not 0 < version <= newest["version"]:
            raise _not_found("The document has no such version.")
        row = await self._database.row(
            """SELECT document_id, version, title AS document_title, text, blocks, pages
            FROM document_versions WHERE (document_id, version) = (%s, %s)""",
            [document_id, version],
        )
        if not row:
            raise NotFoundError("document_deleted", "The shop has deleted this document.")
        return Edition(**row, newest_version=newest["version"])

    async def verify(self, citation: Citation) -> Verification:
        try:
            edition = await self.edition(citation.document_id, citation.version)
            reasons = list(citation_faults(citation, edition))
        except NotFoundError as error:
            reasons = [str(error)]
        return Verification(valid=not reasons, reasons=reasons)

    async def _store(
        self,
        file: Fingerprint,
        content: Content,
        document_id: str | None,
        *,
        keep_both: bool = False,
        is_demo: bool = False,
    ) -> str:
        analysed = await asyncio.to_thread(analyse, file.title, content)
        async with self._database.transaction() as connection:
            await connection.execute("LOCK documents IN EXCLUSIVE MODE")  # readers are not blocked
            document_id = document_id or await _id_for(connection, file, keep_both)
            version = {"document_id": document_id, **asdict(file), "is_demo": is_demo}
            if await _add_version(connection, version, content):
                await self.index.replace(connection, document_id, analysed)
        return document_id


def _fingerprint(name: str, path: str | None, content: Content) -> Fingerprint:
    title = content.title or PurePath(name).stem.replace("_", " ")
    return Fingerprint(name, path, title, content.text)


async def _id_for(connection: Connection, file: Fingerprint, keep_both: bool) -> str:
    stored = await fetch(
        connection,
        f"""SELECT document_id, name, path, title, text, is_demo FROM {_NEWEST}
        ORDER BY created_at DESC""",
    )
    related = await asyncio.to_thread(_by_relation, file, stored)
    if len(same := related["identical"][:1] or related["same"]) == 1:
        return str(same[0]["document_id"])
    similar = same + related["unsure"]
    if keep_both or not similar:
        return new_id("doc")
    if all(row["is_demo"] for row in similar):  # the merchant's document replaces the demo's
        return str(similar[0]["document_id"])
    rivals = [{key: row[key] for key in ("document_id", "name", "title")} for row in similar]
    named = " or ".join(f"“{rival['title']}” ({rival['name']})" for rival in rivals)
    message = f"{file.name}: Not added, since it may be a revision of {named}."
    raise ConflictError(
        "document_similar", f"{message} Replace that, or keep both.", similar=rivals
    )


def _by_relation(file: Fingerprint, stored: list[DictRow]) -> dict[Relation, list[DictRow]]:
    related = defaultdict(list)
    for row in stored:
        old = Fingerprint(row["name"], row["path"], row["title"], row["text"])
        related[relation(file, old)].append(row)
    return related


async def _add_version(connection: Connection, row: dict[str, object], content: Content) -> bool:
    """Returns False if the newest version is identical."""
    pages = {block.page for block in content.blocks}
    values = row | {
        "blocks": Jsonb(content.model_dump()["blocks"]),
        "pages": content.pages,
        "pages_without_text": sorted(set(range(1, content.pages + 1)) - pages),
    }
    added = await fetch(
        connection,
        f"""WITH counted AS (
            INSERT INTO documents SELECT %(document_id)s, 1 WHERE NOT EXISTS (
                SELECT FROM {_NEWEST} WHERE (document_id, name, text, blocks, is_demo)
                    = (%(document_id)s, %(name)s, %(text)s, %(blocks)s, %(is_demo)s))
            ON CONFLICT (document_id) DO UPDATE SET version = documents.version + 1
            RETURNING version)
        INSERT INTO document_versions (version, {", ".join(values)})
        SELECT version, {", ".join(f"%({column})s" for column in values)} FROM counted
        RETURNING version""",
        values,
    )
    return bool(added)


def _read_trusted(file: Path) -> Content:
    from shop.documents.readers.markdown import read_markdown  # late: most starts need no reader

    return Content.of(read_markdown(file.read_bytes()))


def _not_found(message: str) -> NotFoundError:
    return NotFoundError("document_not_found", message)
