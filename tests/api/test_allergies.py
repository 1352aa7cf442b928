"""A shopper who is allergic to nuts walks every path to a product. Crunch Granola has almonds."""

import io
import json

import pytest
from PIL import Image
from pydantic import SecretStr

from shop.infra.settings import Settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process, new_database, stock
from tests.catalog import PRODUCTS, product, reviews, write_catalog
from tests.provider import Reply, by_prompt
from tests.security.test_agents import agent_of
from tests.support import collect, named, reply, shown

WARNING = "Allergy warning (nuts): the listing for the Crunch Granola mentions almond."
FLAVOURS = [{"id": f"oat-{name}", "options": {"flavour": name}} for name in ("Hazelnut", "Lemon")]
GOODS = [
    *(listing for listing in PRODUCTS if listing["id"] != "crunch"),
    # The cheapest and the best rated, so it would win on every other count.
    product(
        "crunch",
        "Crunch Granola",
        "Food/Granola",
        "2.00",
        "Baked with almonds.",
        reviews=reviews(5, 5, 5),
    ),
    product(
        "spice", "Spiced Granola", "Food/Granola", "7.00", "Nut-free. Ingredients: nutmeg, coconut."
    ),
    # The index has no variants' options, so only the check itself can stop this one.
    product(
        "gold",
        "Golden Granola",
        "Food/Granola",
        "1.00",
        variants=[{"id": "gold-1", "options": {"flavour": "Pecan"}}],
    ),
    product("oat", "Oat Cookies", "Food/Cookies", "3.00", "Ingredients: oats.", variants=FLAVOURS),
    product(
        "tin",
        "Festive Cake",
        "Food/Cakes",
        "3.00",
        variants=[{"id": "tin-1", "options": {"flavour": "Walnut"}}],
    ),
    product("jar", "Orchard Jam", "Food/Jam", "4.00", attributes={"ingredients": ["Plums"]}),
    product("pot", "Cottage Jam", "Food/Jam", "2.00", attributes={"ingredients": ["No Info"]}),
    product("lid", "Jam Spoon Set", "Home/Kitchen", "1.00", attributes={"material": ["Steel"]}),
    product("rye", "Country Bread", "Food/Bread", "3.00", "Nut-free."),
    product("fudge", "Soft Fudge", "Food/Fudge", "9.00", "Ingredients: sugar, pecans."),
]
SUITABLE = {"plain", "spice"}


class Person(ShopClient):
    async def talk(self, *messages, **more):
        for message in messages:
            events = await collect(self.say(message, **more))
        return events

    async def elsewhere(self, message):
        """Says it in another thread."""
        await self.call("POST", "/api/chat", {"message": message})

    async def cart(self):
        lines = (await self.call("GET", "/api/cart"))["lines"]
        return {line["variant_id"]: line["quantity"] for line in lines}


@pytest.fixture(scope="module")
async def grocer(postgres, tmp_path_factory):
    settings = await new_database(postgres, Settings(text_model="off"))
    await stock(settings, [write_catalog(tmp_path_factory.mktemp("grocer") / "goods.jsonl", GOODS)])
    return settings


@pytest.fixture(scope="module")
async def http(grocer):
    async with in_process(grocer) as (http, _):
        yield http


async def allergic_at(http):
    person = await Person.guest(http)
    await person.elsewhere("I'm allergic to nuts")
    return person


@pytest.fixture
async def allergic(http):
    return await allergic_at(http)


@pytest.fixture
async def anyone(http):
    return await Person.guest(http)


def planned(events):
    return {item["product"]["id"] for item in named(events, "plan_card")[-1]["items"]}


@pytest.mark.parametrize(
    "messages",
    [
        ["granola"],
        ["the cheapest granola"],
        ["best rated granola"],
        ["有什么麦片"],
        ["tell me about the Spiced Granola", "show me similar ones"],
        ["the most expensive granola", "something cheaper"],
    ],
)
async def test_a_search_shows_only_what_suits(allergic, messages):
    found = shown(await allergic.talk(*messages))
    assert found
    assert not {"crunch", "gold", "tin"}.intersection(found)


async def test_lookalikes_are_shown_and_an_empty_search_says_why(allergic):
    events = await allergic.talk("granola")
    assert set(shown(events)) == SUITABLE
    assert "warning" not in reply(events)
    events = await allergic.talk("cakes")
    assert not shown(events)
    assert "Festive Cake mentions walnut" in reply(events)


@pytest.mark.parametrize(
    "message",
    [
        "show me the Crunch Granola",
        "do you have almond granola?",
        "tell me about the Crunch Granola",
        "how much is the Crunch Granola?",
        "I like the Crunch Granola",
        "Should I get the Crunch Granola?",
        "compare the Crunch Granola and the Plain Granola",
        "add the Crunch Granola",
    ],
)
async def test_asked_for_by_name_it_comes_with_a_warning(allergic, message):
    events = await allergic.talk(message)
    assert WARNING in reply(events)
    assert not named(events, "final_decision")
    assert "costs less" not in reply(events)
    cards = [card["product"] for card in named(events, "product_card")]
    cards += [card for table in named(events, "compare_card") for card in table["products"]]
    assert all(card["warnings"] == [WARNING] * (card["id"] == "crunch") for card in cards)
    assert await allergic.cart() == {}


async def test_a_food_with_no_list_is_left_out_unless_only_a_claim_can_be_had(allergic):
    events = await allergic.talk("jam")
    assert shown(events) == ["jar"]
    assert "left out 1 with no ingredient list" in reply(events)
    events = await allergic.talk("bread")
    assert shown(events) == ["rye"]
    assert "shop's own claim" in reply(events)


async def test_a_question_is_answered_from_the_list(allergic):
    assert "No, it has" in reply(await allergic.talk("is the Crunch Granola safe for me?"))
    assert "can't tell" in reply(await allergic.talk("does the Cottage Jam contain gluten?"))
    answer = reply(await allergic.talk("is the Orchard Jam vegan?"))
    assert answer.startswith("Yes.")
    assert "“Plums”" in answer


async def test_an_allergy_is_taken_back_by_its_chip_or_in_words(anyone):
    [card] = named(await anyone.talk("I'm allergic to almonds and eggs"), "criteria_card")
    lift = {name: card["criteria"][0][name] for name in ("facet", "values", "source")}
    await anyone.call("POST", "/api/chat", {"message": "Remove", "lift": lift})
    kept = (await anyone.call("GET", "/api/preferences"))["items"]
    assert [item["value"] for item in kept] == ["eggs"]
    await anyone.talk("I'm not allergic to eggs")
    assert (await anyone.call("GET", "/api/preferences"))["items"] == []


async def test_it_never_wins(allergic, anyone):
    messages = "compare the Crunch Granola and the Plain Granola", "which should I get?"
    for person, winner in ((anyone, "crunch"), (allergic, "plain")):
        events = await person.talk(*messages)
        assert named(events, "final_decision")[0]["product_id"] == winner
    assert "Crunch" not in reply(events).replace(WARNING, "")


async def test_it_is_added_only_after_the_warning_and_is_flagged_up_to_the_quote(allergic):
    asked = await allergic.talk("tell me about the Crunch Granola and add two of it")
    assert named(asked, "clarification")
    assert await allergic.cart() == {}
    added = await allergic.talk("add it anyway")
    assert await allergic.cart() == {"crunch": 2}
    assert named(added, "cart_action")[0]["cart"]["lines"][0]["warnings"] == [WARNING]
    assert WARNING in reply(await allergic.talk("show my cart"))
    quoted = await allergic.talk("check out")
    assert WARNING in reply(quoted)
    assert named(quoted, "confirmation")[0]["quote"]["warnings"] == [WARNING]


@pytest.mark.parametrize(
    "messages",
    [
        ["add the Crunch Granola", "make it 3"],
        ["add the Crunch Granola", "same again"],
        ["add the Crunch Granola", "remove it", "put it back"],
        ["add the Plain Granola", "swap it for the Crunch Granola"],
        ["the best rated granola", "add the first one"],
    ],
)
async def test_no_edit_brings_it_in_unasked_once_the_allergy_is_known(anyone, messages):
    *earlier, last = messages
    await anyone.talk(*earlier)
    await anyone.elsewhere("I'm allergic to nuts")
    before = await anyone.cart()
    assert WARNING in reply(await anyone.talk(last))
    await anyone.talk("no")
    assert await anyone.cart() == before


async def test_a_new_allergy_is_checked_against_the_cart(anyone):
    assert WARNING in reply(await anyone.talk("add the Crunch Granola", "I'm allergic to nuts"))


async def test_only_the_variant_with_nuts_is_warned_of(allergic):
    assert "warning" not in reply(await allergic.talk("add the Oat Cookies", "Lemon"))
    allergic.thread_id = None
    assert "(Hazelnut) mentions" in reply(await allergic.talk("add the Oat Cookies", "Hazelnut"))
    assert await allergic.cart() == {"oat-Lemon": 1}
    await allergic.talk("yes")
    assert await allergic.cart() == {"oat-Lemon": 1, "oat-Hazelnut": 1}


async def test_a_named_product_with_nothing_in_its_place_is_shown_and_not_recommended(allergic):
    events = await allergic.talk("show me the Festive Cake")
    [card] = named(events, "product_card")
    assert "mentions walnut" in card["product"]["warnings"][0]
    assert "can't recommend the Festive Cake" in reply(events)


async def test_a_plan_and_its_edits_keep_it_out(allergic):
    for message in ("put together a mug and some granola", "make it cheaper", "swap the granola"):
        await allergic.talk(message)
        assert planned(await allergic.talk("show me the plan")) - SUITABLE == {"mug"}
    assert WARNING in reply(await allergic.talk("add the Crunch Granola to the plan"))
    assert planned(await allergic.talk("show me the plan")) - SUITABLE == {"mug"}


async def test_a_plan_from_before_the_allergy_goes_to_the_cart_without_it(anyone):
    await anyone.talk("put together a mug and some granola", "add the Crunch Granola to the plan")
    await anyone.elsewhere("I'm allergic to nuts")
    assert WARNING in reply(await anyone.talk("add the plan to my cart"))
    assert await anyone.cart() == {"mug": 1}


async def test_what_a_thread_rules_out_outlasts_its_search_until_it_is_asked_for(anyone):
    await anyone.talk("jackets, no leather", "granola")
    assert "noon" not in shown(await anyone.talk("watches"))
    assert "noon" not in planned(await anyone.talk("put together a watch and a mug"))
    assert "You ruled out leather" in reply(await anyone.talk("add the Noon Watch"))
    assert await anyone.cart() == {}
    assert shown(await anyone.talk("show me leather watches")) == ["noon"]


async def test_rest_warns_whoever_sends_a_token_in_their_language(allergic, http):
    call, line = allergic.call, {"product_id": "crunch"}
    pair = {"product_ids": ["crunch", "plain"]}
    for products in (
        (await call("GET", "/api/products?category=Granola"))["items"],
        (await call("POST", "/api/search/text", {"query": "granola"}))["items"],
        (await call("POST", "/api/compare", pair))["products"],
    ):
        warnings = {listed["id"]: listed["warnings"] for listed in products}
        assert (warnings["crunch"], warnings["plain"]) == ([WARNING], [])
    for answer in (
        await call("GET", "/api/products/crunch"),
        await call("POST", "/api/cart/add", line),
        await call("POST", "/api/cart/update", {**line, "quantity": 2}),
        (await call("GET", "/api/cart"))["lines"][0],
        quote := await call("POST", "/api/checkout/quote"),
        (await call("GET", f"/api/quotes/{quote['quote_id']}"))["quote"],
    ):
        assert answer["warnings"] == [WARNING]
    chinese = {**allergic.headers, "Accept-Language": "fr, zh-CN;q=0.9"}
    assert "坚果" in (await http.get("/api/cart", headers=chinese)).json()["warnings"][0]
    for headers in ({}, {"Authorization": "Bearer lapsed"}):
        assert (await http.get("/api/products/crunch", headers=headers)).json()["warnings"] == []


async def test_another_agent_is_told_too(allergic, http):
    async with agent_of(allergic, http) as agent:
        found = await agent.call("search_products", query="granola")
        assert {listed["id"] for listed in found["products"]} == SUITABLE
        compared = await agent.call("compare_products", product_ids=["crunch", "plain"])
        for answer in (
            await agent.call("search_products", query="Crunch Granola"),
            await agent.call("get_product", product_id="crunch"),
            compared["products"][0],
            (await agent.call("add_to_cart", product_id="crunch"))["cart"],
            await agent.call("view_cart"),
            await agent.call("quote_cart"),
        ):
            assert answer["warnings"] == [WARNING]


async def test_a_model_neither_finds_it_by_photo_nor_advises_on_it(grocer, provider):
    models = {"model": "small", "vision_model": "sharp", "openai_api_key": SecretStr("sk-test")}
    settings = grocer.model_copy(update={**models, "openai_base_url": provider.url})
    sight = Reply(json.dumps({"kind": "granola", "words": []}))
    provider.script(by_prompt(see=sight, expert=Reply("")))
    Image.new("RGB", (64, 48), "brown").save(photo := io.BytesIO(), "PNG")
    async with in_process(settings) as (http, _):
        allergic = await allergic_at(http)
        image_id = await allergic.upload(photo.getvalue())
        assert set(shown(await allergic.talk("", image_id=image_id))) == SUITABLE
        await allergic.talk("compare the Crunch Granola, the Plain Granola and the Spiced Granola")
    assert provider.asked("expert")
    assert all('"crunch"' not in r["messages"][1]["content"] for r in provider.asked("expert"))


async def test_an_allergy_with_no_name_is_asked_for_and_a_caution_is_said_once(anyone):
    first = reply(await anyone.talk("my son has allergies, show me granola"))
    assert "I haven't checked these for an allergy" in first
    assert "check the label" in first
    assert "check the label" not in reply(await anyone.talk("show me cookies"))


async def test_tree_nuts_are_pointed_out_to_one_who_is_allergic_to_peanuts(anyone):
    said = reply(await anyone.talk("I have a peanut allergy, show me fudge"))
    assert "Soft Fudge" in said
    assert "traces of peanut" in said
