"""The merchant, their tokens, and a shopper who has one of everything."""

import time

import jwt

from shopgraph.client import ShopClient
from tests.pictures import disc, saved
from tests.support import collect

ADMIN_KEY = "open sesame"
SECRET = "s" * 64
ISSUER = "https://accounts.example.com"
AUDIENCE = "the-shop"
PHOTO = saved(disc("red"))


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


ADMIN = bearer(ADMIN_KEY)


def merchant_token(key=SECRET, algorithm="HS256", kid=None, **changes):
    claims = {"iss": ISSUER, "aud": AUDIENCE, "sub": "ada", "exp": int(time.time()) + 900}
    claims = {name: value for name, value in (claims | changes).items() if value is not None}
    return jwt.encode(claims, key, algorithm, {"kid": kid} if kid else None)


def verdict(response):
    return response.status_code, response.json().get("code") if response.is_error else None


async def add(client, product_id, quantity=1):
    await client.call("POST", "/api/cart/add", {"product_id": product_id, "quantity": quantity})


async def order(client, product_id, quantity=1):
    await add(client, product_id, quantity)
    return await client.call(
        "POST", "/api/checkout", await client.call("POST", "/api/checkout/quote")
    )


async def belongings(owner: ShopClient):
    """Gives the owner one of everything. Returns the ids, by the names that requests give them."""
    placed = await order(owner, "dawn")
    await add(owner, "noon")
    await collect(owner.say("I'm allergic to soy"))
    await collect(owner.say("check out"))
    liking = {"thread_id": owner.thread_id, "product_id": "noon", "signal": "like"}
    await owner.call("POST", "/api/feedback", liking)
    return {
        "agent_id": (await owner.call("POST", "/api/agents"))["agent_id"],
        "change_id": (await owner.call("GET", "/api/cart"))["change_id"],
        "order_id": placed["order_id"],
        "image_id": await owner.upload(PHOTO),
        "thread_id": owner.thread_id,
        "interrupt_id": owner.pending["interrupt_id"],
        "quote_id": owner.pending["quote"]["quote_id"],
    }
