"""Walks every route of the OpenAPI document, so a new one is covered without being named here."""

import time
from dataclasses import dataclass

import pytest
from fastapi.routing import iter_route_contexts

from api.app import create_app
from api.auth.tokens import SCOPES
from shopgraph.client import ShopClient
from tests.security.callers import (
    ADMIN,
    PHOTO,
    bearer,
    belongings,
    merchant_token,
    verdict,
)

PUBLIC = {
    "GET /api/documents/{document_id}",
    "POST /api/citations/verify",
    "GET /health",
    "POST /api/shoppers",
    "GET /api/storefront",
    "GET /api/facets",
    "GET /api/terms",
    "POST /api/options/match",
    "GET /api/products",
    "GET /api/products/{product_id}",
    "GET /api/products/{product_id}/passages",
    "GET /api/products/{product_id}/passages/{passage_id}",
    "GET /api/images/{name}",
    "POST /api/search/text",
    "POST /api/search/image",
    "POST /api/search/hybrid",
    "POST /api/compare",
}
THE_PERSONS_OWN = {
    "POST /api/checkout",
    "POST /api/chat/resume",  # with an approval
    "POST /api/orders/{order_id}/cancel",
    "POST /api/tokens",  # with every scope
    "GET /api/shoppers/me/export",
    "DELETE /api/shoppers/me",
    "GET /api/agents",
    "POST /api/agents",
    "DELETE /api/agents/{agent_id}",
}
# Outside the document: pages, the document itself, and the MCP server, which has its own tests.
PAGES = (
    *("/admin", "/approve", "/embed", "/manifest.webmanifest", "/static/", "/widget.js"),
    *("/docs", "/redoc", "/openapi.json", "/mcp"),
)
# What a shopper's request needs, other than the ids of what somebody owns.
VALUES = {
    "message": "hello",
    "answer": {"approve": True},
    "product_id": "noon",
    "quantity": 2,
    "scopes": ["shop", "approve"],
    "signal": "dislike",
    "preference_id": "allergy:soy",
    "guest_token": "none",
}


@dataclass
class Route:
    method: str
    path: str
    fields: dict  # of its JSON body, and whether each is required
    parameters: list  # of its path and query
    takes_file: bool

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def inputs(self):
        return {*self.fields, *(parameter["name"] for parameter in self.parameters)}

    async def call(self, http, headers, owned):
        values = VALUES | owned
        needed = {name for name, is_required in self.fields.items() if is_required}
        needed |= {each["name"] for each in self.parameters if each["required"]}
        assert needed <= values.keys(), f"{self}: add to VALUES, or to `belongings`"
        body = {name: values[name] for name in self.fields if name in values}
        queried = [each["name"] for each in self.parameters if each["in"] == "query"]
        return await http.request(
            self.method,
            self.path.format(**values),
            headers=headers,
            params={name: values[name] for name in queried if name in values},
            json=body if self.fields else None,
            files={"file": PHOTO} if self.takes_file else None,
        )


def routes_of(document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            content = operation.get("requestBody", {}).get("content", {})
            body = content.get("application/json", {}).get("schema", {})
            if reference := body.get("anyOf", [body])[0].get("$ref"):
                body = document["components"]["schemas"][reference.rpartition("/")[2]]
            fields = {name: name in body.get("required", []) for name in body.get("properties", [])}
            parameters = operation.get("parameters", [])
            yield Route(method.upper(), path, fields, parameters, "multipart/form-data" in content)


@pytest.fixture(scope="module")
def app():
    return create_app()


@pytest.fixture(scope="module")
def guarded(app):
    return [route for route in routes_of(app.openapi()) if str(route) not in PUBLIC]


@pytest.fixture
def private(guarded):
    return [route for route in guarded if not route.path.startswith("/api/admin/")]


def test_nothing_escapes_the_walk(app):
    assert {str(route) for route in routes_of(app.openapi())} >= PUBLIC
    hidden = {r.path for r in iter_route_contexts(app.routes) if not r.include_in_schema} - {"/"}
    assert not {path for path in hidden if not path.startswith(PAGES)}


async def test_shoppers_routes_need_a_good_token(http, service, private):
    guest = (await http.post("/api/shoppers")).json()
    owned = await belongings(ShopClient(http, guest["token"]))
    gone = (await http.post("/api/shoppers")).json()
    await service.shop.database.execute("DELETE FROM shoppers WHERE id = %s", [gone["shopper_id"]])
    agent = await ShopClient(http, guest["token"]).call("POST", "/api/agents")
    past = int(time.time()) - 100
    faults = [
        ({}, 401, "token_required"),
        (ADMIN, 401, "token_invalid"),
        (bearer(merchant_token("another secret " * 3)), 401, "token_invalid"),
        (bearer(merchant_token(None, "none")), 401, "token_invalid"),
        (bearer(gone["token"]), 401, "token_invalid"),
        (bearer(merchant_token(exp=past)), 401, "token_expired"),
        (bearer(service.tokens.issue(guest["shopper_id"], SCOPES, past)), 401, "token_expired"),
        (bearer(service.tokens.issue(guest["shopper_id"], ["approve"])), 403, "missing_scope"),
        (bearer(agent["token"]), 403, "missing_scope"),
    ]
    for route in private:
        for headers, *expected in faults:
            response = await route.call(http, headers, owned)
            assert [*verdict(response)] == expected, f"{route}: guard it, or add it to PUBLIC"
    new_thread = await http.post("/api/chat", json={"message": "hi"}, headers=bearer(gone["token"]))
    assert verdict(new_thread) == (401, "token_invalid")


async def test_admin_routes_take_the_admin_key_alone(http, client, guarded, private):
    faults = [
        ({}, "admin_key_required"),
        (bearer((await client.call("POST", "/api/agents"))["token"]), "admin_key_invalid"),
        (client.headers, "admin_key_invalid"),
        (bearer(merchant_token(sub="admin", scope="admin")), "admin_key_invalid"),
    ]
    admin = [route for route in guarded if route not in private]
    assert admin
    for route in admin:
        path = route.path.format(**dict.fromkeys(route.inputs, "1"))
        for headers, code in faults:
            response = await http.request(route.method, path, headers=headers)
            assert verdict(response) == (401, code), route


async def test_a_token_that_cannot_approve_decides_nothing(http, client, private):
    """The MCP server takes such a token too, so an agent may hold one."""
    owned = await belongings(client)
    narrow = (await client.call("POST", "/api/tokens", {"scopes": ["shop"]}))["token"]
    orders = await client.call("GET", "/api/orders")
    yes = {"message": "yes", "thread_id": owned["thread_id"]}
    assert (await http.post("/api/chat", json=yes, headers=bearer(narrow))).is_success
    answers = {str(route): await route.call(http, bearer(narrow), owned) for route in private}
    refused = {route for route, r in answers.items() if verdict(r) == (403, "missing_scope")}
    assert refused == THE_PERSONS_OWN
    assert await client.call("GET", "/api/orders") == orders


@pytest.mark.parametrize("stranger_is_guest", [True, False])
async def test_a_stranger_sees_and_changes_nothing(http, private, stranger_is_guest):
    guest = (await http.post("/api/shoppers")).json()
    owner = ShopClient(http, guest["token"])
    owned = await belongings(owner)

    async def owners_view():
        lists = ("cart", "orders", "preferences", "feedback", "agents")
        paths = (*lists, f"threads/{owner.thread_id}")
        return [await owner.call("GET", f"/api/{path}") for path in paths]

    before = await owners_view()
    for route in private:
        namesake = ShopClient(http, merchant_token(sub=guest["shopper_id"]))
        stranger = await ShopClient.guest(http) if stranger_is_guest else namesake
        # One id at a time too, or the check of one would hide that another has none.
        named = {name: owned[name] for name in route.inputs & owned.keys()}
        optional = [name for name in named if route.fields.get(name) is False]
        for left_out in [None, *optional]:
            sent = {name: value for name, value in named.items() if name != left_out}
            response = await route.call(http, stranger.headers, sent)
            assert response.status_code == 404 if sent else response.status_code < 500, route
            assert not [secret for secret in owned.values() if secret in response.text], route
    assert await owners_view() == before


@pytest.mark.slow
async def test_the_walks_requests_do_find_things_for_their_owner(http, shop, private):
    for number, route in enumerate(private):
        await shop.database.execute("UPDATE variants SET stock = 10")
        owner = ShopClient(http, merchant_token(sub=f"owner {number}"))
        response = await route.call(http, owner.headers, await belongings(owner))
        assert response.is_success or "guest_token" in route.fields, (route, response.text)
