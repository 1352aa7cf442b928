import pytest

from shop.cart.carts import Edit
from shop.importing.importer import import_files
from shop.importing.options import ImportOptions


@pytest.fixture
def load(shop, tmp_path):
    async def load(content, name="new.jsonl", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return await import_files(shop.database.url, [tmp_path / name], ImportOptions(**options))

    return load


@pytest.fixture
def offers(shop):
    """The price and stock of each of a product's variants."""

    async def offers(product_id):
        variants = (await shop.products.get(product_id)).variants
        return {v.id: (v.price and float(v.price.amount), v.stock) for v in variants}

    return offers


@pytest.fixture
def buy(shop, actor):
    async def buy(product_id, quantity=1, variant_id=None):
        edit = Edit(action="add", product_id=product_id, variant_id=variant_id, quantity=quantity)
        await shop.carts.edit(actor, [edit])
        quote = await shop.checkout.quote(actor)
        return (await shop.checkout.approve(actor, quote.quote_id)).order_id

    return buy
