import asyncio
import base64
import hmac
import json
import time
from datetime import timedelta

import jwt
import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, ed25519, rsa

from api.auth import signing_keys
from api.auth.sign_in import SignInVerifier
from api.auth.tokens import SCOPES, Tokens
from shop.infra.errors import SetupError, ShopError
from shop.infra.settings import load_settings
from shop.infra.settings.access import Access
from shopgraph.client import ShopClient
from tests.security.callers import AUDIENCE, ISSUER, SECRET, add, merchant_token
from tests.support import collect, eventually, shown
from tests.web import answer, website

KEYS = {
    "RS256": rsa.generate_private_key(65537, 2048),
    "ES256": ec.generate_private_key(ec.SECP256R1()),
    "EdDSA": ed25519.Ed25519PrivateKey.generate(),
}


def tokens_for(**settings):
    access = Access(jwt_issuer=ISSUER, jwt_audience=AUDIENCE, **settings)
    return Tokens("t" * 32, timedelta(days=30), SignInVerifier(access))


async def outcome(tokens, token):
    try:
        return (await tokens.verify(token)).id
    except ShopError as error:
        return error.code


def signed(algorithm, kid=None):
    return merchant_token(KEYS[algorithm], algorithm, kid or algorithm)


def public_key(algorithm):
    key = jwt.get_algorithm_by_name(algorithm).to_jwk(KEYS[algorithm].public_key(), as_dict=True)
    return key | {"kid": algorithm}


def key_set(*keys):
    return answer(json.dumps({"keys": keys}).encode())


def encoded(part):
    return base64.urlsafe_b64encode(part).rstrip(b"=").decode()


@pytest.fixture
async def site(monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    async with website() as site:
        site.pages["/keys"] = key_set(*map(public_key, KEYS))
        yield site


@pytest.fixture
def tokens(site):
    return tokens_for(jwks_url=f"{site.url}/keys", jwt_secret=SECRET)


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock that the keys go by."""
    waits = [0]
    monkeypatch.setattr(signing_keys, "monotonic", lambda: sum(waits))
    return waits.append


async def test_a_signed_in_shopper_is_the_same_with_each_token(http, shop):
    first, second = (ShopClient(http, merchant_token(sub="a.b|c", jti=n)) for n in "12")
    assert shown(await collect(first.say("watches")))
    await add(first, "dawn")
    assert len((await second.call("GET", "/api/cart"))["lines"]) == 1
    rows = await shop.database.rows("SELECT id, is_guest FROM shoppers")
    assert rows == [{"id": "usr_a.b|c", "is_guest": False}]
    await shop.database.execute("DELETE FROM shoppers")
    assert shown(await collect(second.say("watches")))


async def test_the_claims_are_checked(tokens):
    now = int(time.time())
    for fine in ({"aud": [AUDIENCE, "other"]}, {"iat": now + 30}, {"algorithm": "HS512"}):
        assert await outcome(tokens, merchant_token(**fine)) == "usr_ada"
    faults = {
        "iss": [None, "https://example.com", "shopgraph", ISSUER[:-1], 7],
        "aud": [None, "other", [], {}],
        "sub": [None, "", 7, "a\0b", "\ud800", "x" * 256],
        "exp": [None, "soon", [], float("inf"), float("nan")],
        "nbf": [now + 600, [], float("inf")],
    }
    claims = jwt.decode(merchant_token(), options={"verify_signature": False})
    for name, values in faults.items():
        for value in values:
            payload = {k: v for k, v in (claims | {name: value}).items() if v is not None}
            token = jwt.api_jws.encode(json.dumps(payload).encode(), SECRET)
            assert await outcome(tokens, token) == "token_invalid", (name, value)


async def test_malformed_tokens_are_invalid(tokens):
    headers = [b"[]", b"{}", b"[" * 20_000, b"\xff", b'{"alg": []}', b'{"alg": "RS256", "kid": []}']
    for token in ["", "..", "é.\ud800.é", *(f"{encoded(header)}.e30.e30" for header in headers)]:
        assert await outcome(tokens, token) == "token_invalid", token[:40]


async def test_with_no_sign_in_set_up_none_is_taken():
    for token in (merchant_token(), signed("RS256"), merchant_token(None, "none")):
        assert await outcome(tokens_for(), token) == "token_invalid"


async def test_scopes_narrow_and_a_sign_in_gains_no_time(tokens):
    for scope, expected in [("openid", SCOPES), ("openid shop", {"shop"}), (["shop"], {"shop"})]:
        shopper = await tokens.verify(merchant_token(scope=scope))
        assert shopper.scopes == expected
    assert await tokens.verify(tokens.renew(shopper, ["shop"])) == shopper


async def test_one_fetch_serves_all_keys_and_any_number_of_unknown_ids(tokens, site, wait):
    good, unknown = map(signed, KEYS), (signed("ES256", f"key {n}") for n in range(50))
    outcomes = await asyncio.gather(*(outcome(tokens, token) for token in (*good, *unknown)))
    assert outcomes == ["usr_ada"] * 3 + ["token_invalid"] * 50
    assert await outcome(tokens, signed("ES256", "one more")) == "token_invalid"
    assert len(site.requests) == 1


async def test_keys_rotate(tokens, site, wait):
    site.pages["/keys"] = key_set(public_key("RS256"))
    assert await outcome(tokens, merchant_token(KEYS["RS256"], "RS256")) == "usr_ada"
    site.pages["/keys"] = key_set(public_key("RS256"), public_key("ES256"))
    wait(signing_keys.RETRY_SECONDS)
    assert await outcome(tokens, signed("ES256")) == "usr_ada"
    site.pages["/keys"] = key_set(public_key("ES256"))
    wait(signing_keys.REFRESH_AFTER_SECONDS + 1)

    async def is_withdrawn():
        return await outcome(tokens, signed("RS256")) == "token_invalid"

    await eventually(is_withdrawn)
    assert len(site.requests) == 3


async def test_a_provider_that_hangs_holds_up_no_known_key(tokens, site, wait):
    asked, released = asyncio.Event(), asyncio.Event()

    async def hang(_):
        asked.set()
        await released.wait()

    await tokens.verify(signed("RS256"))
    site.pages["/keys"] = hang
    wait(signing_keys.REFRESH_AFTER_SECONDS + 1)
    waiting = asyncio.create_task(outcome(tokens, signed("RS256", "new")))
    await asked.wait()
    assert await outcome(tokens, signed("RS256")) == "usr_ada"
    assert not waiting.done()
    released.set()
    assert await waiting == "token_invalid"


@pytest.mark.parametrize("fault", [answer(status=500), answer(b"<html>"), answer(b"[]"), key_set()])
async def test_keys_outlast_an_outage_for_a_while(tokens, site, wait, fault):
    await tokens.verify(signed("RS256"))
    healthy, site.pages["/keys"] = site.pages["/keys"], fault
    wait(signing_keys.REFRESH_AFTER_SECONDS + 1)
    assert await outcome(tokens, signed("RS256", "new")) == "token_invalid"
    assert await outcome(tokens, signed("RS256")) == "usr_ada"
    wait(signing_keys.MAX_AGE_SECONDS)
    assert {await outcome(tokens, signed("RS256")) for _ in range(5)} == {"sign_in_unavailable"}
    assert len(site.requests) == 3
    site.pages["/keys"] = healthy
    wait(signing_keys.RETRY_SECONDS)
    assert await outcome(tokens, signed("RS256")) == "usr_ada"


async def test_a_token_cannot_choose_how_it_is_checked(tokens, site):
    published = b"p" * 32
    symmetric = {"kty": "oct", "kid": "oct", "k": encoded(published)}
    site.pages["/keys"] = key_set(
        public_key("RS256"), public_key("ES256") | {"use": "enc"}, symmetric
    )
    pem = (
        KEYS["RS256"]
        .public_key()
        .public_bytes(serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo)
    )
    header = encoded(b'{"alg": "HS256", "kid": "RS256"}')
    content = f"{header}.{merchant_token().split('.')[1]}"
    forgeries = [
        f"{content}.{encoded(hmac.digest(pem, content.encode(), 'sha256'))}",
        merchant_token(published, kid="oct"),
        merchant_token(None, "none", "RS256"),
        merchant_token(KEYS["RS256"], "PS256", "RS256"),
        signed("ES256", "RS256"),
        signed("ES256"),
    ]
    for verifier in (tokens, tokens_for(jwks_url=f"{site.url}/keys")):
        assert await outcome(verifier, signed("RS256")) == "usr_ada"
        assert {await outcome(verifier, token) for token in forgeries} == {"token_invalid"}


@pytest.mark.parametrize(
    ("environment", "message"),
    [
        ({"JWKS_URL": "http://127.0.0.1/keys", "JWT_ISSUER": ISSUER}, "SHOPGRAPH_JWT_AUDIENCE"),
        ({"JWT_SECRET": "short"}, "at least 32"),
        ({"JWT_SECRET": SECRET, "TOKEN_SECRET": SECRET}, "must differ"),
        ({"RATE_LIMIT": "0/fortnight"}, "300/minute"),
    ],
)
def test_unsafe_settings_are_refused(monkeypatch, environment, message):
    for name, value in environment.items():
        monkeypatch.setenv(f"SHOPGRAPH_{name}", value)
    with pytest.raises(SetupError, match=message):
        load_settings()
