"""The tests' small catalogue, with pictures and markup. Run, it is a server that sees colours."""

import shop.shop
from shop.photos.encoders import Encoder
from shop.photos.index import PhotoIndex
from shopgraph.main import run
from tests.catalog import PRODUCTS, product, write_catalog
from tests.pictures import PatchColors, disc

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"


def write_small_catalog(folder):
    def ball(color):
        disc(color).save(folder / f"{color}.png")
        return product(color, f"{color.title()} Ball", "Balls", "5.00", images=[f"{color}.png"])

    marked_up = product(
        "odd/id?#",
        f"Lantern {MARKUP}",
        "Lanterns",
        "7.00",
        MARKUP,
        brand=MARKUP,
        url="javascript:alert(1)",
        attributes={"finish": [MARKUP]},
        reviews=[{"rating": 5, "title": "Bright", "text": f"Review {MARKUP}"}],
    )
    on_site = {"calm": {"url": "/shop/calm", "sku": "SUN-2"}, "fresh": {"url": "/shop/fresh"}}
    products = [listed | on_site.get(listed["id"], {}) for listed in PRODUCTS]
    return write_catalog(
        folder / "products.jsonl", [*products, ball("red"), ball("navy"), marked_up]
    )


async def open_photos(database, settings):
    return await PhotoIndex.open(database, settings, Encoder(PatchColors()))


if __name__ == "__main__":
    shop.shop.open_photos = open_photos
    run()
