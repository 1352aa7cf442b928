from shop.importing.importer import import_files
from shopgraph.client import ShopClient
from tests.api.test_in_view import say
from tests.catalog import product, variants, write_catalog
from tests.support import named, reply, shown

TOP = product(
    "ines",
    "Ines Top",
    "Women/Tops",
    40,
    "Goes from desk to dinner. 90% Modal, 10% Silk. Dry clean only. Made in Portugal.",
    reviews=[{"rating": 4, "text": "It runs small, so size up."}],
    variants=variants("ines", ["S", "M"], ["Olive", "Cream"], S_Cream=0, M_Cream=0, M_Olive=0),
)


async def test_one_product(shop, client, tmp_path):
    await import_files(shop.database.url, [write_catalog(tmp_path / "top.jsonl", [TOP])])
    answers = {
        "what's it made of?": ["90% Modal"],
        "does it run small?": ["size up"],
        "where is it made? can I machine wash it?": ["Portugal", "Dry clean"],
        "does this come in cream?": ["(Cream) is sold out", "in Olive"],
        "what colours does it come in?": ["in Olive.", "sold out in Cream"],
        "does it have bluetooth?": ["doesn't say", "ask them"],
        "tell me more about it": ["$40.00", "desk to dinner", "sold out in M"],
    }
    for question, parts in answers.items():
        answer = reply(await say(client, question, product_id="ines"))
        assert all(part in answer for part in parts), (question, answer)


async def test_goods_after_the_verb_are_not_the_subject(client):
    await say(client, "tell me about the Dusk Watch")
    events = await say(client, "does it keep mugs warm?")
    assert named(events, "tool")[0]["arguments"] == {"product_id": "dusk"}
    assert not shown(events)


async def test_stock_is_that_of_the_variant_in_view(client):
    view = {"product_id": "harbor", "variant_id": "harbor-L-Red"}
    answer = reply(await say(client, "is this in stock?", **view))
    assert "(L, Red) is sold out" in answer
    assert "(L) in Black" in answer
    assert "(M, Red): " in reply(await say(client, "does it come in M?", **view))


async def test_the_documents_answer_what_the_listing_does_not(shop, http):
    manual = b"# Dawn Watch manual\n\n## Setting the time\n\nPull the crown out to set the time."
    await shop.documents.add("dawn.md", manual)
    client = await ShopClient.guest(http)
    assert named(await say(client, "how do I set the time?", product_id="dawn"), "citation")


async def test_several_products(client):
    await say(client, "watches")
    assert reply(await say(client, "which of these are waterproof?")) == (
        "It's a yes for the Dusk Watch. It's a no for the Noon Watch. "
        "For the Dawn Watch, the listing doesn't say."
    )
    assert "$55.00" in reply(await say(client, "how much is it?"))
    await say(client, "jackets")
    answer = reply(await say(client, "do any of these come in red?"))
    assert answer == "Yes, in stock: the Harbor Jacket. It's a no for the Biker Jacket."
    await say(client, "watches")
    assert shown(await say(client, "which of these is the cheapest?"))[0] == "dawn"
