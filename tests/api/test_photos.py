"""Photos over HTTP, with a stand-in model that sees only colours."""

import pytest

from shop.importing.importer import import_files
from shop.photos.encoders import Encoder
from shop.photos.index import PhotoIndex
from shop.photos.reading import read_photo
from shop.recommend.matching import rank_within
from shop.shop import open_shop
from shopgraph.client import ProblemError, ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.catalog import product, variants, write_catalog
from tests.pictures import PatchColors, disc, saved
from tests.support import collect, named, reply, shown

RED = saved(disc("red", size=(200, 150)), "JPEG")


class Joint(Encoder):
    """Like CLIP, it places words among the pictures."""

    encodes_text = True

    def embed_words(self, text):
        return self.embed(disc("gold")) if "sunny" in text else None


@pytest.fixture
async def with_photos(settings, tmp_path, monkeypatch):
    async def open_photos(database, settings):
        return await PhotoIndex.open(database, settings, Joint(PatchColors()))

    def ball(color, price, **more):
        disc(color).save(tmp_path / f"{color}.png")
        return product(color, f"Ball {price}", "Balls", price, images=[f"{color}.png"], **more)

    monkeypatch.setattr("shop.shop.open_photos", open_photos)
    balls = [
        ball("red", 80),
        ball("orangered", 60, variants=variants("orangered", ["M"], ["Red", "Blue"])),
        ball("gold", 40, variants=variants("gold", ["M"], ["Blue"])),
        ball("navy", 20, variants=variants("navy", ["M"], ["Blue"])),
    ]
    settings.text_model = "off"
    async with open_shop(settings) as shop:
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", balls)])
        await shop.embed_products()
    async with in_process(settings) as (http, service):
        yield await ShopClient.guest(http), service.shop


async def search(client, route, photo=RED, **fields):
    response = await client.http.post(f"/api/search/{route}", files={"file": photo}, data=fields)
    return [item["id"] for item in response.json()["items"]]


async def test_the_routes_rank_by_the_photo_within_what_the_words_ask(with_photos):
    client, _ = with_photos
    assert await search(client, "image", limit=2) == ["red", "orangered"]
    assert (await search(client, "hybrid", query="like this, but blue"))[0] == "orangered"
    assert await search(client, "hybrid", query="like this, but blue, under $50") == [
        "gold",
        "navy",
    ]
    assert await search(client, "hybrid", query="和照片一样的，30以内") == ["navy"]
    assert await search(client, "hybrid", query="under $5") == []
    assert (await search(client, "hybrid", query="this lawn mower"))[0] == "red"


async def test_in_chat_the_photo_holds_until_the_subject_changes(with_photos):
    client, _ = with_photos
    image_id = await client.upload(RED)
    events = await collect(client.say("", image_id=image_id))
    assert shown(events)[:2] == ["red", "orangered"]
    assert named(events, "criteria_card")[0]["image_id"] == image_id
    assert "like your photo" in reply(events)
    assert shown(await collect(client.say("under $70")))[0] == "orangered"

    events = await collect(client.say("add the first one in blue", image_id=image_id))
    [line] = named(events, "cart_action")[0]["cart"]["lines"]
    assert line["variant_id"] == "orangered-M-Blue"
    assert set(shown(await collect(client.say("watches")))) == {"dawn", "dusk", "noon"}
    thread = await client.call("GET", f"/api/threads/{client.thread_id}")
    assert (thread["messages"][0]["content"], thread["messages"][0]["image_id"]) == ("", image_id)


async def test_chat_leaves_out_what_looks_unlike_or_says_that_all_does(with_photos):
    client, shop = with_photos
    photo = await shop.photos.embed(read_photo(RED))
    [_, (_, second), (_, third)] = await shop.photos.nearest(photo, [], 3)
    shop.photos.min_similarity = (second + third) / 2

    async def answer(words):
        events = await collect(client.say(words, image_id=await client.upload(RED)))
        return shown(events), reply(events)

    assert (await answer(""))[0] == ["red", "orangered"]
    assert (await answer("like this but cheaper"))[0] == ["orangered", "red"]
    products, text = await answer("under $30")
    assert (products, text.startswith("Nothing here looks much like")) == (["navy"], True)


async def test_words_beside_a_new_photo_neither_add_nor_approve(with_photos):
    client, _ = with_photos
    await collect(client.say("add the Speckled Mug"))
    for words in ("add this to my cart", "yes"):
        assert named(await collect(client.say("check out")), "confirmation")
        events = await collect(client.say(words, image_id=await client.upload(RED)))
        assert shown(events)[0] == "red"
    assert [line["quantity"] for line in (await client.call("GET", "/api/cart"))["lines"]] == [1]
    assert await client.call("GET", "/api/orders") == {"items": []}


async def test_with_a_joint_model_words_find_pictures(with_photos):
    _, shop = with_photos
    findings = await rank_within(shop, "sunny ball", [], 1)
    [best, *_] = (await shop.traces.get(findings.search_id)).candidates
    assert (best.id, best.channels["pictured"]) == ("gold", 1)


async def test_without_a_model_a_photo_is_told_how_to_turn_it_on(client):
    response = await client.http.post("/api/search/image", files={"file": RED})
    assert response.json()["code"] == "photo_search_off"
    events = await collect(client.say("like this", image_id=await client.upload(RED)))
    health = (await client.http.get("/health")).json()["models"]["photo"]
    for message in (response.json()["detail"], reply(events), health["note"]):
        assert "SHOPGRAPH_PHOTO_MODEL" in message
    assert not shown(events)


async def test_an_upload_is_checked_and_is_its_senders_alone(client):
    for content, code in ((b"GIF89a", "not_a_photo"), (RED + bytes(10_600_000), "photo_too_large")):
        with pytest.raises(ProblemError) as refusal:
            await client.upload(content)
        assert refusal.value.problem["code"] == code
    stranger = await ShopClient.guest(client.http)
    with pytest.raises(ProblemError) as refusal:
        await collect(stranger.say("", image_id=await client.upload(RED)))
    assert refusal.value.problem["status"] == 404
