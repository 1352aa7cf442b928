"""`shopgraph eval photos`: how often a photo that the shop has never seen finds its product."""

from dataclasses import dataclass
from pathlib import Path

from shop.importing.importer import import_files
from shop.infra.errors import InvalidError, SetupError
from shop.infra.progress import Progress, no_progress
from shop.infra.settings import Settings, load_settings
from shop.photos.index import PhotoIndex, open_photos
from shop.photos.reading import read_photo
from shop.shop import Shop, open_shop
from shopgraph.evaluation.labels import read_labels
from shopgraph.evaluation.scratch import new_database, scratch_server
from shopgraph.progress import progress_bars

CATALOG = "products.jsonl"
QUERIES = "photo-queries.csv"


@dataclass(frozen=True)
class Query:
    photo: Path
    product_key: int


@dataclass(frozen=True)
class Scores:
    photos: int
    first: float
    top_five: float


async def report_on(folder: Path) -> None:
    settings = load_settings()
    with progress_bars() as progress:
        scores = await score(folder, settings, progress)
    print(f"{scores.photos} photos, {settings.photo_model}")
    print(f"The right product is first for {scores.first:.1%}")
    print(f"and in the top five for {scores.top_five:.1%}.")


async def score(folder: Path, settings: Settings, progress: Progress = no_progress) -> Scores:
    """Raises `InvalidError` for a bad folder, and `SetupError` if there is no photo model."""
    rows = _read_rows(folder)
    settings = settings.model_copy(update={"text_model": "off"})
    async with scratch_server(settings) as url:
        settings = await new_database(url, settings)
        async with open_shop(settings.model_copy(update={"photo_model": "off"})) as shop:
            index = await open_photos(shop.database, settings)
            if isinstance(index, str):
                raise SetupError(index)
            await import_files(shop.database.url, [folder / CATALOG], None, progress)
            queries = [await _query(shop, folder, *row) for row in rows]
            await index.catch_up(progress)
            return await _score(index, queries, progress)


def _read_rows(folder: Path) -> list[tuple[str, str]]:
    if not all((folder / name).is_file() for name in (CATALOG, QUERIES)):
        raise InvalidError("bad_queries", f"{folder} must hold {CATALOG} and {QUERIES}.")
    rows = read_labels(folder / QUERIES, "image", "product_id")
    return [(row["image"], row["product_id"]) for row in rows]


async def _query(shop: Shop, folder: Path, reference: str, product_id: str) -> Query:
    photo = folder / reference
    product = await shop.database.row("SELECT key FROM products WHERE id = %s", [product_id])
    if product is None:
        fault = f"the catalogue has no product {product_id!r}"
    elif not photo.is_file():
        fault = "there is no such file"
    elif await shop.database.rows("SELECT FROM images WHERE content = %s", [photo.read_bytes()]):
        fault = "it is one of the catalogue's own pictures"
    else:
        return Query(photo, product["key"])
    raise InvalidError("bad_queries", f"{QUERIES}, {reference}: {fault}.")


async def _score(index: PhotoIndex, queries: list[Query], progress: Progress) -> Scores:
    first = top_five = 0
    for done, query in enumerate(queries, 1):
        try:
            vector = await index.embed(read_photo(query.photo.read_bytes()))
        except InvalidError as error:
            raise InvalidError(error.code, f"{query.photo}: {error}") from None
        keys = [key for key, _ in await index.nearest(vector, [], 5)]
        first += query.product_key in keys[:1]
        top_five += query.product_key in keys
        progress("Searching", done, len(queries))
    return Scores(len(queries), first / len(queries), top_five / len(queries))
