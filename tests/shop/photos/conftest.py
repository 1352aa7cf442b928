import pytest

from shop.importing.importer import import_files
from shop.infra.database.pool import Database
from shop.photos.encoders import Encoder
from shop.photos.index import PhotoIndex
from tests.catalog import write_catalog
from tests.pictures import PatchColors, disc


@pytest.fixture
async def database(settings):
    database = Database(settings.database_url.get_secret_value(), 4)
    async with database.pool:
        yield database


@pytest.fixture
def stock(database, tmp_path):
    """Imports products by id. The picture `red.png` is a red disc, and so on."""
    for color in ["red", "green", "blue", "gold", "black", "orangered"]:
        disc(color).save(tmp_path / f"{color}.png")

    async def load(**products):
        records = [{"id": name, "title": name, **fields} for name, fields in products.items()]
        await import_files(database.url, [write_catalog(tmp_path / "products.jsonl", records)])

    return load


@pytest.fixture
def model():
    return PatchColors()


@pytest.fixture
def open_index(database, settings, model):
    async def open_with(model=model, **changes):
        index = await PhotoIndex.open(database, settings.model_copy(update=changes), Encoder(model))
        model.runs = 0
        return index

    return open_with


@pytest.fixture
def found(database):
    """The ids of the products nearest to a picture."""

    async def search(index, picture, conditions=(), limit=10):
        ids = {row["key"]: row["id"] for row in await database.rows("SELECT key, id FROM products")}
        nearest = await index.nearest(await index.embed(picture), conditions, limit)
        return [ids[key] for key, _ in nearest]

    return search
