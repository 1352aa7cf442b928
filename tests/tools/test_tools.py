from langgraph.store.postgres.aio import AsyncPostgresStore

from tests.shop_tools import TOOLS
from tools.preferences import Preference, Preferences


def test_the_tools_that_write_are_these_and_none_orders():
    writers = {tool.name for tool in TOOLS if tool.metadata["effect"] == "write"}
    carts = {"add_to_cart", "update_cart", "remove_from_cart", "edit_cart"}
    assert writers == carts | {"quote_cart", "update_preferences"}


def test_a_model_is_shown_no_way_to_choose_the_shopper():
    for tool in TOOLS:
        assert tool.description
        assert not {"runtime", "shopper_id"} & set(tool.tool_call_schema.model_fields)


async def test_pitfall_10_a_shopper_id_with_periods_has_preferences_of_its_own(shop):
    store = AsyncPostgresStore(shop.database.pool)
    size = Preference(kind="size", value="8.5")
    await Preferences(store, "a.b").remember([size])
    assert (await Preferences(store, "a.b").all(), await Preferences(store, "a").all()) == (
        [size],
        [],
    )
