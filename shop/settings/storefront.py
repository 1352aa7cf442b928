"""How the shop looks, and which sites may show it."""

from pydantic import BaseModel


class Storefront(BaseModel):
    shop_name: str = "Shopgraph"
