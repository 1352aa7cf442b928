import asyncio
import gzip
import io
import logging
import ssl
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from shop.infra import ssrf
from shop.infra.fetching import Fetcher, FetchError
from shop.infra.ssrf import is_public
from tests.web import answer, website

TEXT = b"".join(b"%d," % number for number in range(50_000))


@pytest.fixture
async def site():
    async with website() as site:
        site.pages["/file"] = answer(TEXT)
        yield site


async def fetch(url, allow_private=True, largest=1_000_000, seconds=30):
    async with Fetcher(allow_private) as fetcher:
        await fetcher.fetch(url, into := io.BytesIO(), largest=largest, seconds=seconds)
    return into.getvalue()


def test_only_addresses_of_the_internet_are_public():
    private = """0.0.0.0 127.0.0.1 127.9.9.9 10.0.0.1 172.16.0.1 192.168.1.1 169.254.169.254
        100.100.100.200 192.0.0.192 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255 168.63.129.16
        :: ::1 fe80::1%eth0 fec0::1 fd00:ec2::254 ff0e::1 2001:db8::1 ::127.0.0.1 ::ffff:10.0.0.1
        ::ffff:100.64.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2002:7f00:1:: 2001::1"""
    public = "8.8.8.8 172.32.0.1 2606:4700::1111 ::ffff:8.8.8.8 64:ff9b::8.8.8.8"
    found = [a for a in f"{private} {public}".split() if is_public(ip_address(a))]
    assert found == public.split()


async def test_a_file_arrives_whole_through_redirects_and_gzip(site):
    site.pages["/a"] = answer(status=301, Location="b")
    site.pages["/b"] = answer(status=307, Location=f"{site.url}/packed")
    site.pages["/packed"] = answer(gzip.compress(TEXT), Content_Encoding="gzip")
    assert await fetch(f"{site.url}/a", largest=len(TEXT)) == TEXT
    assert await fetch(f"{site.url}/file", largest=len(TEXT)) == TEXT


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]"])
async def test_loopback_is_refused_however_it_is_spelt(site, host):
    with pytest.raises(FetchError, match="SHOPGRAPH_ALLOW_PRIVATE_LINKS"):
        await fetch(f"http://{host}:{site.port}/file", allow_private=False)
    assert site.requests == []


async def test_a_redirect_is_checked_like_the_link(site, monkeypatch):
    verdicts = iter([True, False])
    monkeypatch.setattr(ssrf, "is_public", lambda _: next(verdicts))
    async with website() as inner:
        site.pages["/out"] = answer(status=302, Location=inner.url)
        with pytest.raises(FetchError, match="private address"):
            await fetch(f"{site.url}/out", allow_private=False)
    assert (len(site.requests), inner.requests) == (1, [])


async def test_the_address_that_was_looked_up_is_the_one_connected_to(site, monkeypatch):
    async def look_up(host):
        return {"shop.invalid": ["127.0.0.1"]}[host]

    monkeypatch.setattr(ssrf, "look_up", look_up)
    assert await fetch(f"http://shop.invalid:{site.port}/file") == TEXT
    assert f"Host: shop.invalid:{site.port}" in site.requests[0]


def self_signed(host):
    """A certificate for the host and its key, in PEM."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string(f"CN={host}")
    certificate = (
        x509.CertificateBuilder()
        .subject_name(name)
        .issuer_name(name)
        .public_key(key.public_key())
        .serial_number(1)
        .not_valid_before(now)
        .not_valid_after(now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(host)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem, pkcs8 = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    private = key.private_bytes(pem, pkcs8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + private


async def test_each_name_at_one_address_needs_its_own_certificate(tmp_path, monkeypatch):
    async def look_up(_):
        return ["127.0.0.1"]

    async def stay_open(writer):
        writer.write(answer(b"hello", Connection=None))
        await asyncio.gather(writer.wait_closed(), return_exceptions=True)

    (pem := tmp_path / "shop.pem").write_bytes(self_signed("shop.invalid"))
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    monkeypatch.setattr(ssrf, "look_up", look_up)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    into, limits = io.BytesIO(), {"largest": 100, "seconds": 30}
    async with website(tls) as site, Fetcher(allow_private=True) as fetcher:
        site.pages["/"] = stay_open
        await fetcher.fetch(f"https://shop.invalid:{site.port}/", into, **limits)
        with pytest.raises(FetchError, match="Hostname mismatch"):
            await fetcher.fetch(f"https://other.invalid:{site.port}/", into, **limits)
    assert (into.getvalue(), len(site.requests)) == (b"hello", 1)


async def test_proxy_variables_are_ignored(site, monkeypatch):
    async with website() as proxy:
        monkeypatch.setenv("http_proxy", proxy.url)
        monkeypatch.setenv("no_proxy", "")
        assert await fetch(f"{site.url}/file") == TEXT
    assert proxy.requests == []


async def test_each_failure_names_its_cause_and_no_secret(site, caplog):
    caplog.set_level(logging.DEBUG)
    bomb = gzip.compress(bytes(5_000_000))
    cases = [
        (answer(status=404), "404 Not Found"),
        (answer(TEXT, status=206), "206 Partial Content"),
        (answer(status=302, Location="/page"), "more than 5 times"),
        (answer(status=302, Location="ftp://127.0.0.1/"), "redirect is not an http"),
        (answer(Content_Length=10**9), "more than 1,000,000 bytes"),
        (answer(bytes(1_000_001), Content_Length=None), "more than 1,000,000 bytes"),
        (answer(bomb, Content_Encoding="gzip"), "more than 1,000,000 bytes"),
        (answer(b"half", Content_Length=8), "cut short"),
        (answer(gzip.compress(TEXT)[:-99], Content_Encoding="gzip"), "cut short"),
        (answer(TEXT, Content_Encoding="gzip"), "damaged"),
        (b"no HTTP at all", "damaged"),
    ]
    for site.pages["/page"], cause in cases:
        with pytest.raises(FetchError, match=cause) as failure:
            await fetch(f"http://me:hunter2@127.0.0.1:{site.port}/page?key=hunter2")
        assert "hunter2" not in str(failure.value) + caplog.text


@pytest.mark.parametrize(
    "link", ["", "shoe.jpg", "file:///a", "http://", "http://[", "http://localhost:99999", "\ud800"]
)
async def test_what_is_no_link_is_refused(link):
    with pytest.raises(FetchError, match="not an http or https address"):
        await fetch(link)


async def test_a_trickle_runs_out_of_time(site):
    async def trickle(writer):
        writer.write(answer(Content_Length=10_000))
        while True:
            writer.write(b".")
            await writer.drain()
            await asyncio.sleep(0.02)

    site.pages["/slow"] = trickle
    with pytest.raises(FetchError, match=r"more than 0\.2 seconds"):
        await fetch(f"{site.url}/slow", seconds=0.2)


async def test_a_password_goes_only_to_the_links_own_server(site):
    async with website() as other:
        other.pages["/"] = answer(TEXT)
        site.pages["/a"] = answer(status=302, Location=f"{site.url}/b")
        site.pages["/b"] = answer(status=302, Location=other.url)
        await fetch(f"http://me:p%40ss@127.0.0.1:{site.port}/a")
    sent = ["Authorization: Basic bWU6cEBzcw==" in head for head in site.requests + other.requests]
    assert sent == [True, True, False]
