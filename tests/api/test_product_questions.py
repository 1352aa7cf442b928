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
        "does it have bluetooth?": ["doesn't mention “bluetooth”", "ask them"],
        "what sizes does it come in?": ["in S.", "sold out in M"],
        "what colours are there? I don't want black": ["in Olive."],
        "olive then. will it pack small enough for a handbag?": ["The listing has no answer to"],
        "is it for men?": ["No.", "Women"],
        "is it silk and waterproof?": ["10% Silk", "doesn't mention “waterproof”"],
        "tell me more about it": ["$40.00", "desk to dinner", "sold out in M"],
    }
    for question, parts in answers.items():
        answer = reply(await say(client, question, product_id="ines"))
        assert all(part in answer for part in parts), (question, answer)


def sized(name, sizes):
    return [
        {"id": f"{name}-{price}", "options": {"Format": size}, "price": price, "stock": 3}
        for size, price in sizes.items()
    ]


async def test_options_of_any_name_and_translated_attributes(shop, client, tmp_path):
    terms = {"induction": "可用电磁炉", "Yes": "是"}
    pot = product(
        "pot",
        "Orla Pot",
        "Kitchen",
        20,
        "A sleek pot that brings comfort and style to every kitchen.",
        attributes={"induction": "Yes"},
        translations={"zh": {"terms": terms}},
        variants=sized("pot", {"2 l": 20, "5 l": 35}),
    )
    pole = product("pole", "Brae Pole", "Sport", 9, "", variants=sized("pole", {"120cm": 9}))
    await import_files(shop.database.url, [write_catalog(tmp_path / "pot.jsonl", [pot, pole])])

    async def answer(question, product_id="pot"):
        return reply(await say(client, question, product_id=product_id))

    assert "2 l ($20.00) and 5 l ($35.00)" in await answer("how many litres is it?")
    assert "120cm only" in await answer("what lengths does it come in?", "pole")
    silent = await answer("is it non stick? does it have a lid?")
    assert "“non stick”" in silent
    assert "“lid”" in silent
    assert "sleek" not in silent
    assert silent.endswith("ask them directly.")
    assert (await answer("这个锅电磁炉能用吗")).startswith("是的")


async def test_an_overview_leaves_out_what_every_listing_says(shop, client, tmp_path):
    hats = [
        product(f"hat{n}", f"Hat {n}", "Hats", 9, f"Prices include tax.\nStyle {n}\nRibbed")
        for n in range(6)
    ]
    await import_files(shop.database.url, [write_catalog(tmp_path / "hats.jsonl", hats)])
    answer = reply(await say(client, "tell me more about it", product_id="hat2"))
    assert "Style 2." in answer
    assert "tax" not in answer


async def test_a_pick_admits_what_tells_against_it(shop, client, tmp_path):
    reviews = [{"rating": 3, "text": "Far too heavy for kayaking."}]
    flasks = [
        product(name, f"{name} Flask", "Flasks", 9, "Holds tea.", reviews=reviews)
        for name in ("Tor", "Fell")
    ]
    await import_files(shop.database.url, [write_catalog(tmp_path / "flasks.jsonl", flasks)])
    await say(client, "flasks")
    answer = reply(await say(client, "which should I get for kayaking?"))
    assert "promises anything on “kayaking”" in answer
    assert "too heavy for kayaking" in answer
    await say(client, "flasks")
    assert named(await say(client, "which is warmer, the first or the second?"), "compare_card")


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
        "For the Dawn Watch, the listing doesn't mention “waterproof”."
    )
    assert "$55.00" in reply(await say(client, "how much is it?"))
    await say(client, "jackets")
    answer = reply(await say(client, "do any of these come in red?"))
    assert answer == "Yes, in stock: the Harbor Jacket. It's a no for the Biker Jacket."
    await say(client, "watches")
    assert shown(await say(client, "which of these is the cheapest?"))[0] == "dawn"
