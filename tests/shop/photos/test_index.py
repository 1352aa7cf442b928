import asyncio

import numpy as np
import pytest
from PIL import Image

from shop.inference import extra
from shop.photos import nearest
from shop.photos.encoders import Encoder
from shop.photos.index import open_photos
from shop.photos.pictures import MOST_PICTURES
from shop.photos.subject import make_square
from shop.search.conditions import Among, PriceBetween
from tests.pictures import PatchColors, disc


def showing(*colors, **fields):
    return {"images": [f"{color}.png" for color in colors], **fields}


async def test_a_product_is_found_once_by_its_best_picture(stock, open_index, found):
    variants = [{"id": "gold", "image": "gold.png"}, {"id": "red", "image": "red.png"}]
    await stock(
        ball=showing("blue", variants=variants, price=90),
        bowl=showing("orangered", price=5),
        leaf=showing("green", price=5),
    )
    index = await open_index()
    assert (await index.count_missing(), await index.catch_up(), await index.count_missing()) == (
        5,
        {},
        0,
    )
    assert await found(index, disc("red")) == ["ball", "bowl", "leaf"]
    assert await found(index, disc("red"), [PriceBetween(maximum=10)], 1) == ["bowl"]
    [(_, similarity)] = await index.nearest(await index.embed(disc("green")), [], 1)
    assert similarity == pytest.approx(1, abs=0.01)
    assert await index.embed_words("a red ball") is None


async def test_only_new_pictures_are_embedded_and_those_gone_are_dropped(
    stock, open_index, found, model, database
):
    await stock(ball=showing("red", "blue"), bowl=showing("orangered"), twin=showing("orangered"))
    index = await open_index()
    await index.catch_up()
    assert model.runs == 3
    await database.execute("UPDATE products SET retired = true WHERE id = 'twin'")
    await stock(ball=showing("blue", "green"))
    await index.catch_up()
    assert model.runs == 4
    assert (await found(index, disc("red")))[0] == "bowl"
    assert len(await database.rows(f"SELECT FROM {index.pictures.table}")) == 3


async def test_each_model_has_vectors_of_its_own(stock, open_index):
    await stock(ball=showing("red"))
    await (await open_index()).catch_up()
    assert await (await open_index(PatchColors("another"))).count_missing() == 1
    assert await (await open_index()).count_missing() == 0


async def test_many_pictures_are_bounded_without_crowding_out_the_variants(
    stock, open_index, found, tmp_path
):
    for shade in range(20):
        disc((shade, shade, 255)).save(tmp_path / f"{shade}.png")
    variants = [{"id": "red", "image": "red.png"}]
    await stock(ball=showing(*range(20), variants=variants), bowl=showing("orangered"))
    index = await open_index()
    assert await index.count_missing() == MOST_PICTURES + 1
    await index.catch_up()
    assert await found(index, disc("red")) == ["ball", "bowl"]


async def test_a_pass_that_is_cut_off_keeps_its_work_and_two_share_the_rest(
    stock, open_index, model, tmp_path
):
    for shade in range(40):
        disc((shade, 0, 0)).save(tmp_path / f"{shade}.png")
    await stock(**{f"p{shade}": showing(shade) for shade in range(40)})
    index = await open_index()
    first = asyncio.create_task(index.catch_up(lambda *_: first.cancel()))
    await asyncio.wait([first])
    assert 0 < (left := await index.count_missing()) < 40
    other = PatchColors()
    processes = [await open_index(other), await open_index(other)]
    await asyncio.gather(*(process.catch_up() for process in processes))
    assert (other.runs, await index.count_missing()) == (left, 0)


async def test_a_filter_that_the_index_gives_up_on_is_not_starved(
    stock, open_index, found, database, monkeypatch
):
    await stock(**{f"p{number}": showing("red") for number in range(600)})
    index = await open_index()
    await index.catch_up()
    await database.execute(
        f"""UPDATE {index.pictures.table} SET embedding = (
            SELECT l2_normalize(array_agg(x + random() / 9 + product * 0)::halfvec)
            FROM unnest(embedding::real[]) x)"""
    )
    wanted = (await found(index, disc("red"), limit=600))[-12:]
    monkeypatch.setattr(nearest, "EXACT_LIMIT", 5)
    monkeypatch.setattr(nearest, "EF_SEARCH", 10)
    monkeypatch.setattr(nearest, "MAX_SCAN_TUPLES", 50)
    assert await found(index, disc("red"), [Among(product_ids=wanted)]) == wanted[:10]


def test_the_subject_counts_for_more_than_its_background():
    embed = Encoder(PatchColors()).embed
    photo = embed(disc("red", background="blue"))
    assert np.dot(photo, embed(disc("red"))) > np.dot(photo, embed(disc("blue"))) + 0.3


def test_a_plain_background_is_extended_and_a_busy_one_stretched():
    wide = disc("red", "blue", (192, 96))
    assert make_square(wide, 96).getpixel((48, 24)) == (0, 0, 255)
    busy = Image.linear_gradient("L").rotate(90).resize((192, 96)).convert("RGB")
    assert make_square(busy, 96) == busy.resize((96, 96))


@pytest.mark.parametrize("size", [(1, 1), (768, 1), (1, 768)])
async def test_any_picture_has_a_unit_vector(size, open_index):
    vector = await (await open_index()).embed(Image.new("RGB", size))
    assert np.linalg.norm(vector) == pytest.approx(1)


async def test_a_shop_without_photo_search_is_told_how_to_get_it(
    database, settings, tmp_path, monkeypatch
):
    assert "SHOPGRAPH_PHOTO_MODEL" in await open_photos(database, settings)
    (tmp_path / "config.json").write_text("not a model")
    broken = settings.model_copy(update={"photo_model": str(tmp_path)})
    monkeypatch.setattr(extra, "LIBRARIES", [])
    assert "Cannot load the model" in await open_photos(database, broken)
    monkeypatch.setattr(extra, "LIBRARIES", ["a_library_that_is_not_installed"])
    assert "make run EXTRAS=models" in await open_photos(database, broken)
