from tools import TOOLS


def test_the_tools_that_write_are_these_and_none_orders():
    writers = {tool.name for tool in TOOLS if tool.metadata["effect"] == "write"}
    carts = {"add_to_cart", "update_cart", "remove_from_cart", "edit_cart"}
    assert writers == carts | {"quote_cart", "update_preferences"}


def test_a_model_is_shown_no_way_to_choose_the_shopper():
    for tool in TOOLS:
        assert tool.description
        assert not {"runtime", "shopper_id"} & set(tool.tool_call_schema.model_fields)
