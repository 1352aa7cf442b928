import pytest

from shop.documents.citations import Citation
from tests.documents import RETURNS
from tests.support import named, shown

WORN = "Can I return worn shoes?"
GOODS = (
    "\n## Watches\n\nA watch or a mug may be returned in its box. A watch is never waterproof.\n"
)


@pytest.fixture(autouse=True)
async def _documents(shop):
    await shop.documents.add("returns.md", (RETURNS + GOODS).encode())


def quote(turn):
    return turn.event("citation")["citation"]["quote"]


async def test_questions_reach_the_documents_and_shopping_does_not(talk):
    turn = await talk.say(WORN)
    assert turn.path == ["intent", "knowledge", "respond"]
    assert turn.reply == f"From “Returns”, under “Worn shoes”: {quote(turn)}"
    assert "worn outside" in quote(turn)
    assert "longest toe" in quote(await talk.say("how do I measure my foot?"))

    turn = await talk.say("Do you offer gift wrapping?")
    assert turn.reply.startswith("I'm sorry, I couldn't find that")
    assert not named(turn.events, "citation")

    for message in ("do you have waterproof watches?", "is the Dusk Watch waterproof?"):
        turn = await talk.say(message)
        assert "retrieval" in turn.path
        assert not named(turn.events, "citation")

    turn = await talk.say("add the Dawn Watch. Can I return worn shoes?")
    assert turn.path == ["intent", "cart", "knowledge", "respond"]
    assert "worn outside" in quote(turn)


async def test_an_open_question_is_asked_again_after_the_answer(talk):
    asked = (await talk.say("add the Harbor Jacket and check out")).question
    turn = await talk.say("how do I measure my foot?")
    assert "longest toe" in quote(turn)
    assert turn.question == asked

    offered = (await talk.say("M, red")).question
    assert offered["event"] == "confirmation"
    assert "worn outside" in quote(turn := await talk.say(WORN))
    assert turn.question == offered
    assert (await talk.resume({"text": "can I pay in instalments?"})).question == offered
    assert await talk.orders() == []
    await talk.say("yes")
    assert len(await talk.orders()) == 1

    await talk.say("add the Dawn Watch and check out")
    assert (await talk.say("yes, but only if delivery is free")).question is None
    assert len(await talk.orders()) == 1


@pytest.mark.parametrize("link", [None, "https://shop.example/contact"])
async def test_the_way_to_a_person_is_the_link_or_else_in_the_documents(talk, shop, link):
    shop.settings.contact_url = link
    await shop.documents.add("help.md", b"# Help\n\n## Customer service\n\nCall us on 555 0100.")
    assert (link or "555 0100") in (await talk.say("can I talk to a real person?")).reply


async def test_a_measurement_becomes_the_shops_size_in_answers_searches_and_the_cart(talk, shop):
    chart = "| Size | Chest (cm) | US |\n|-|-|-|\n| S | 88-94 | 4 |\n| M | 95-101 | 8 |\n"
    await shop.documents.add("sizes.md", f"# Sizes\n\n## Jackets\n\n{chart}".encode())
    turn = await talk.say("my chest is 96 cm")
    assert turn.reply == "By the shop's chart “Jackets”, that is size M (Chest 95-101 cm)."
    assert turn.event("table")["rows"] == [["M", "95-101", "8"]]
    assert (await shop.documents.verify(Citation(**turn.event("citation")["citation"]))).valid

    assert shown((await talk.say("show me jackets in US 4")).events) == ["harbor"]
    assert shown((await talk.say("jackets please. My sister is a US 4")).events) == ["harbor"]
    assert "size S (US 4)" in (await talk.say("show me jackets in size 4")).reply
    assert "Harbor Jacket (M)" in (await talk.say("I'm a US 8")).reply

    turn = await talk.say("add it in red in US 6")
    assert "between size S (US 4) and size M (US 8)" in turn.reply
    assert not named(turn.events, "cart_action")
    [line] = (await talk.say("add it in red in US 8")).event("cart_action")["cart"]["lines"]
    assert (line["options"]["size"], line["quantity"]) == ("M", 1)


async def test_a_size_that_is_converted_loses_no_allergy_and_a_question_buys_nothing(talk, shop):
    chart = "| Size | Chest (cm) | US |\n|-|-|-|\n| S | 88-94 | 4 |\n| M | 95-101 | 8 |\n"
    await shop.documents.add("sizes.md", f"# Sizes\n\n## Jackets\n\n{chart}".encode())
    turn = await talk.say("add the Harbor Jacket in red", "what is a US 8 in your sizes?")
    assert "size M" in turn.reply
    assert turn.question
    assert await talk.cart() == {}
    turn = await talk.say("I'm allergic to nuts. My chest is 96 cm, show me jackets")
    assert "allergic to nuts" in turn.reply


async def test_a_long_table_is_quoted_by_the_one_row_that_is_asked_for(talk, shop):
    rows = "".join(f"| Zone {zone} | $5.00 | $40.00 |\n" for zone in range(50))
    table = f"| Country | Standard | Express |\n|-|-|-|\n{rows}| Japan | $35 | $70 |"
    await shop.documents.add("rates.md", f"# Rates\n\n## Delivery charges\n\n{table}".encode())
    turn = await talk.say("how much is express delivery to Japan?")
    assert [table["rows"] for table in named(turn.events, "table")] == [[["Japan", "$35", "$70"]]]


async def test_the_day_of_arrival_takes_dispatch_delivery_time_and_express(talk, shop):
    sections = {
        "Dispatch": "Orders placed before 2 pm leave our warehouse the same day.",
        "Delivery times": "Delivery takes 3 to 5 working days.",
        "Express delivery": "Express delivery arrives the next working day.",
    }
    text = "".join(f"## {heading}\n\n{text}\n\n" for heading, text in sections.items())
    await shop.documents.add("delivery.md", f"# Delivery\n\n{text}".encode())
    reply = (await talk.say("If I order now, will it arrive by Monday?")).reply
    assert all(text in reply for text in sections.values())
    assert "3 to 5" not in (await talk.say("what is the cutoff for same day dispatch?")).reply
