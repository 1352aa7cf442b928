"""Reloads, lost connections, restarts and refusals lose nothing and double nothing."""

import json
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.shopper import Shopper
from tests.support import stalled

WATCHES = ["Dawn Watch", "Dusk Watch"]


@asynccontextmanager
async def in_mid_turn(shopper, shop):
    """The turn has shown its cards, and is held up before its cart edit."""
    await shopper.say("hello")
    async with stalled(shop, "cart_lines") as is_held_up:
        await shopper.send("show me watches under $60 and add the Speckled Mug")
        await is_held_up()
        await expect(shopper.cards).to_have_count(2)
        yield


async def test_an_open_question_outlasts_a_reload(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add the Trail Shoes")
    await page.reload()
    await shopper.choose("42")
    await shopper.say("check out")
    await page.reload()
    await expect(shopper.button("Approve")).to_be_enabled()
    await expect(shopper.button("42")).to_have_count(0)
    await expect(shopper.turns).to_have_count(3)


async def test_a_reload_in_mid_turn_carries_on(small_site, small_shop, page):
    shopper = await Shopper.visiting(page, small_site.url)
    async with in_mid_turn(shopper, small_shop):
        await page.reload()
        await expect(shopper.cards).to_have_count(2)
        await expect(shopper.button("Stop")).to_be_visible()
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    await expect(shopper.latest).to_contain_text("Added 1 × Speckled Mug")
    await expect(shopper.turns).to_have_count(2)
    await expect(shopper.cards).to_have_count(2)


async def test_a_killed_server_is_waited_for(small_site, small_shop, page, guard):
    guard.allow("net::ERR_")
    shopper = await Shopper.visiting(page, small_site.url)
    async with in_mid_turn(shopper, small_shop):
        small_site.process.kill()
        await small_site.process.wait()
    async with page.expect_request("**/events") as resumed:
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
    await small_site.start()

    assert int((await resumed.value).headers["last-event-id"]) > 5
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    assert sorted(await shopper.cards.all_inner_texts()) == WATCHES
    assert (await shopper.latest.inner_text()).count("Added 1 × Speckled Mug") == 1


async def test_a_message_whose_answer_was_lost_runs_once(small_site, page, guard):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    guard.allow("net::ERR_")
    shopper = await Shopper.visiting(page, small_site.url)
    for count, units in enumerate(("1 item", "2 items"), 1):  # a new thread, then an old one
        await page.route("**/chat/stream", lose_the_answer)
        await shopper.send("add a Speckled Mug")
        await expect(page.get_by_text("Reconnecting")).to_be_visible()
        await page.goto("about:blank")
        await page.unroute_all(behavior="ignoreErrors")
        await page.goto(small_site.url)
        await expect(shopper.latest).to_contain_text("Speckled Mug")
        await expect(shopper.button(f"Cart, {units}")).to_be_visible()
        await expect(shopper.turns).to_have_count(count)


async def test_stop_ends_the_turn(small_site, small_shop, page):
    shopper = await Shopper.visiting(page, small_site.url)
    async with in_mid_turn(shopper, small_shop):
        await shopper.press("Stop")
        await expect(shopper.latest).to_contain_text("Stopped.")
    await shopper.say("what's in my cart?")
    await expect(shopper.latest).to_contain_text("Your cart is empty")


async def test_another_tabs_turns_are_caught_up_with(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("hello")
    await (await Shopper.visiting(await page.context.new_page(), small_site.url)).say("mugs")
    await shopper.send("add it")
    await expect(shopper.turns).to_have_count(3)
    await expect(shopper.latest).to_contain_text("Added 1 × Speckled Mug")


async def test_a_failed_step_can_be_retried_or_overridden(small_site, small_shop, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("granola")
    await small_shop.database.execute("ALTER TABLE postings RENAME TO mislaid")
    try:
        await shopper.say("watches")
        await shopper.choose("Try again")
    finally:
        await small_shop.database.execute("ALTER TABLE mislaid RENAME TO postings")
    await assert_accessible(page)
    await shopper.latest.get_by_role("textbox").fill("mugs")
    await shopper.choose("Use this")
    await expect(shopper.cards).to_have_text(["Speckled Mug"])


async def test_a_busy_shop_is_asked_again_only_where_that_is_safe(small_site, page, guard):
    async def refuse(path, status, seconds):
        refusal = {"status": status, "headers": {"Retry-After": seconds}, "json": {"code": "busy"}}
        await page.route(f"**/api/{path}", lambda route: route.fulfill(**refusal), times=1)

    guard.allow("429|503")
    shopper = await Shopper.visiting(page, f"{small_site.url}/?category=Home")
    await refuse("cart/add", 503, "1")  # it may have been added
    await shopper.press("Add Speckled Mug to cart")
    await expect(page.get_by_role("alert")).to_contain_text("busy just now")
    await refuse("cart/add", 429, "1")
    await shopper.press("Add Speckled Mug to cart")
    await expect(shopper.button("Cart, 1 item")).to_be_visible()

    await refuse("chat/stream", 429, "45")
    await shopper.say("mugs")
    await expect(shopper.latest).to_contain_text("try again in 45 seconds")
    await shopper.press("Try again")
    await expect(shopper.cards).to_have_text(["Speckled Mug"])
    await expect(shopper.turns).to_have_count(1)


async def test_an_expired_guest_is_told_and_can_carry_on_as_a_new_one(
    small_site, small_shop, page, guard
):
    guard.allow("401|404")
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.say("add a Speckled Mug")
    await expect(shopper.button("Cart, 1 item")).to_be_visible()
    thread_id = json.loads(await page.evaluate("localStorage['shopgraph.thread']"))
    await small_shop.database.execute(
        "DELETE FROM shoppers WHERE id = (SELECT shopper_id FROM threads WHERE id = %s)",
        [thread_id],
    )
    await shopper.send("watches under $60")
    await expect(shopper.latest).to_contain_text("guest session has expired")
    await shopper.press("Try again")
    await expect(shopper.cards).to_have_count(2)
    await expect(shopper.turns).to_have_count(1)
    await expect(shopper.button("Cart, 0 items")).to_be_visible()
