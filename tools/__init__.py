"""LangChain tools over the shop. None of them places an order: only an approved quote does."""

from tools.cart import (
    add_to_cart,
    check_quote,
    edit_cart,
    list_orders,
    quote_cart,
    remove_from_cart,
    update_cart,
    view_cart,
)
from tools.catalog import compare_products, get_product, search_products
from tools.evidence import read_listing, read_reviews
from tools.preferences import update_preferences

TOOLS = [
    search_products,
    get_product,
    compare_products,
    read_listing,
    read_reviews,
    view_cart,
    add_to_cart,
    update_cart,
    remove_from_cart,
    edit_cart,
    quote_cart,
    check_quote,
    list_orders,
    update_preferences,
]
