import asyncio

import pytest
from PIL import ExifTags, Image

from shop.infra.errors import InvalidError, NotFoundError
from shop.photos.uploads import MOST_UPLOADS, prune_uploads
from tests.pictures import disc, saved

PHOTO = saved(disc("red"))


@pytest.fixture
def uploads(shop):
    return shop.uploads


async def stored(database):
    return [row["id"] for row in await database.rows("SELECT id FROM uploads")]


async def test_a_photo_is_kept_small_and_without_what_else_the_file_held(uploads):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "secret"
    content = saved(disc("red", size=(2000, 1000)), "JPEG", exif=exif, comment="secret")
    image_id = await uploads.add("ann", content + b"secret")
    assert (await uploads.get("ann", image_id)).size == (768, 384)
    assert b"secret" not in await uploads.jpeg("ann", image_id)


async def test_only_its_sender_gets_a_photo(uploads):
    image_id = await uploads.add("ann", PHOTO)
    for shopper_id, wanted in [("bob", image_id), ("ann", "img_0"), ("ann", "\0\ud800")]:
        with pytest.raises(NotFoundError):
            await uploads.get(shopper_id, wanted)


async def test_the_oldest_photo_makes_room_but_not_for_a_refused_one(uploads, database):
    other, oldest = await uploads.add("bob", PHOTO), await uploads.add("ann", PHOTO)
    newer = await asyncio.gather(*(uploads.add("ann", PHOTO) for _ in range(MOST_UPLOADS)))
    with pytest.raises(InvalidError):
        await uploads.add("ann", b"not a photo")
    assert oldest not in await stored(database)
    assert set(await stored(database)) == {other, *newer}


async def test_photos_expire_and_go_with_their_shopper(uploads, database, shop):
    expired = await uploads.add("ann", PHOTO)
    await database.execute("UPDATE uploads SET expires_at = now()")
    with pytest.raises(NotFoundError):
        await uploads.get("ann", expired)
    fresh = await uploads.add("bob", PHOTO)
    await prune_uploads.work(shop)
    assert await stored(database) == [fresh]
    await database.execute("DELETE FROM shoppers WHERE id = 'bob'")
    assert await stored(database) == []
