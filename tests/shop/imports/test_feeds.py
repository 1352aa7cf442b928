import asyncio
import json
import re
from datetime import timedelta

import pytest

from shop.import_jobs.feeds import Feeds, queue_due_feeds
from shop.import_jobs.queue import MOST_STARTS, forget_old_imports, run_import
from shop.import_jobs.records import Imports, RemoteOptions
from shop.import_jobs.running import execute_import
from shop.importing.options import Decisions
from shop.infra.errors import ConflictError
from shop.photos.encoders import Encoder
from shop.photos.index import PhotoIndex
from shopgraph.import_report import describe
from tests.catalog import PRODUCTS
from tests.pictures import PatchColors, disc, saved
from tests.web import answer, website

RETIRING = RemoteOptions(retire_missing=True)


@pytest.fixture
def settings(settings):
    return settings.model_copy(update={"text_model": "off", "allow_private_links": True})


@pytest.fixture
async def site():
    async with website() as site:
        site.pages["/"] = page(PRODUCTS)
        yield site


@pytest.fixture
def feeds(shop):
    return Feeds(shop.database)


@pytest.fixture
def run(shop, feeds, tmp_path):
    async def run(feed, force=False):
        await execute_import(shop, await feeds.queue_run(feed.id, Decisions(force=force)), tmp_path)
        return await feeds.get(feed.id)

    return run


def page(products):
    return answer("".join(f"{json.dumps(product)}\n" for product in products).encode())


async def on_sale(shop):
    return len(await shop.database.rows("SELECT FROM products WHERE NOT retired"))


async def let_pass(shop, **time):
    await shop.database.execute(
        "UPDATE imports SET created_at = created_at - %(t)s, finished_at = finished_at - %(t)s",
        {"t": timedelta(**time)},
    )


async def test_a_due_feed_is_queued_once_however_many_look(shop, site, feeds, run):
    feed = await run(await feeds.add(site.url, "6h", RemoteOptions()))
    for hours, statuses in [(5, ["succeeded"]), (1, ["queued", "succeeded"])]:
        await let_pass(shop, hours=hours)
        await asyncio.gather(*(queue_due_feeds.work(shop) for _ in range(3)))
        assert [each.status for each in await Imports(shop.database).newest(9, 0)] == statuses
    assert (await feeds.get(feed.id)).next_run_at is None


async def test_a_failing_feed_is_tried_sooner_until_it_recovers(site, feeds, run):
    feed = await feeds.add(site.url, "30m", RemoteOptions())
    waits = []
    for site.pages["/"] in [*[answer(status=503)] * 4, page(PRODUCTS)]:
        feed = await run(feed)
        started = feed.last_run.created_at.replace(second=0, microsecond=0)
        waits.append((feed.failures, (feed.next_run_at - started) / timedelta(minutes=1)))
    assert waits == [(1, 5), (2, 10), (3, 20), (4, 30), (0, 30)]


async def test_a_feed_that_is_empty_or_cut_short_retires_nothing(shop, site, feeds, run):
    feed = await feeds.add(site.url, "1d", RETIRING)
    cases = [
        (page([]), "bad_catalog"),
        (answer(b"<html><body>Back soon</body></html>"), "bad_catalog"),
        (page(PRODUCTS)[:-500], "feed_unreachable"),
        (page(PRODUCTS[:3]), "feed_shrank"),
    ]
    for site.pages["/"], code in cases:
        assert (await run(feed)).last_run.error.code == code
        assert await on_sale(shop) == len(PRODUCTS)

    site.pages["/"] = page(PRODUCTS[1:])
    assert (await run(feed)).last_run.report.retired == 1
    site.pages["/"] = page(PRODUCTS[1:4])
    await run(feed, force=True)
    assert await on_sale(shop) == 3


async def test_a_feed_cannot_read_the_files_of_the_server(shop, site, feeds, run, tmp_path):
    (tmp_path / "private.png").write_text("not for shoppers")
    entity = f'<!DOCTYPE rss [<!ENTITY private SYSTEM "{tmp_path.as_uri()}/private.png">]>'
    rss = """<rss xmlns:g="http://base.google.com/ns/1.0"><channel><item><g:id>kite</g:id>
        <title>{}</title><g:image_link>private.png</g:image_link></item></channel></rss>"""
    feed = await feeds.add(site.url, "1d", RemoteOptions(image_base=str(tmp_path)))
    site.pages["/"] = answer((entity + rss.format("&private;")).encode())
    assert "XML entities" in (await run(feed)).last_run.error.detail
    site.pages["/"] = answer(rss.format("Kite").encode())
    assert (await run(feed)).last_run.report.missing_images == 1
    assert (await shop.products.get("kite")).images == []


async def test_a_private_feed_needs_the_setting(shop, site, feeds, run):
    shop.settings.allow_private_links = False
    feed = await run(await feeds.add(site.url, "1d", RemoteOptions()))
    assert "SHOPGRAPH_ALLOW_PRIVATE_LINKS" in feed.last_run.error.detail
    assert site.requests == []


async def test_adding_a_link_again_changes_its_feed_and_only_one_feed_retires(site, feeds):
    first = await feeds.add(site.url, "90m", RETIRING)
    again = await feeds.add(site.url, "48h", RETIRING)
    assert (first.every, again.every, again.id) == ("90m", "2d", first.id)
    with pytest.raises(ConflictError, match=f"Feed {first.id} already retires"):
        await feeds.add(f"{site.url}/other", "1d", RETIRING)


async def test_a_failure_to_index_keeps_the_report(shop, site, feeds, run, monkeypatch):
    async def out_of_memory(progress, photo_seconds):
        raise MemoryError

    monkeypatch.setattr(shop, "embed_products", out_of_memory)
    last = (await run(await feeds.add(site.url, "1d", RemoteOptions()))).last_run
    assert (last.error.code, last.report.products) == ("indexing_failed", len(PRODUCTS))


async def test_the_report_says_which_pictures_were_left_out(shop, site, feeds, run):
    shop.photos = await PhotoIndex.open(shop.database, shop.settings, Encoder(PatchColors()))
    links = [f"http://127.0.0.1:{site.port}/{name}" for name in ("gone", "lost", "", "red")]
    site.pages["/red"] = answer(saved(disc("red")))
    site.pages["/"] = page([{"id": "kite", "title": "Kite", "images": links}])
    last = (await run(await feeds.add(site.url, "1d", RemoteOptions()))).last_run
    assert last.status == "succeeded"
    assert list(describe(last.report))[-4:-1] == [
        "Left out of photo search: 3 pictures.",
        "  2 × Cannot fetch from 127.0.0.1: it answered 404 Not Found.",
        "  1 × The file is not a JPEG, PNG, WebP or HEIC picture.",
    ]


async def test_an_import_that_keeps_being_cut_off_is_given_up(shop, site, feeds):
    feed = await feeds.add(site.url, "1d", RemoteOptions())
    await shop.database.execute("UPDATE imports SET starts = %s", [MOST_STARTS])
    await run_import.work(shop, feed.last_run.id)
    assert (await feeds.get(feed.id)).last_run.error.code == "import_crashed"


async def test_old_runs_are_forgotten_but_for_the_last(shop, site, feeds, run):
    feed = await run(await run(await feeds.add(site.url, "90d", RemoteOptions())))
    await let_pass(shop, days=31)
    await forget_old_imports.work(shop)
    assert [each.id for each in await Imports(shop.database).newest(9, 0)] == [feed.last_run.id]


async def test_a_feeds_last_success_outlasts_a_month_of_failures(shop, site, feeds, run):
    feed = await run(await run(await feeds.add(site.url, "90d", RemoteOptions())))
    failing = "UPDATE imports SET status = 'failed' WHERE id = %s"
    await shop.database.execute(failing, [feed.last_run.id])
    await let_pass(shop, days=31)
    await forget_old_imports.work(shop)
    kept = await Imports(shop.database).newest(9, 0)
    assert [each.status for each in kept] == ["failed", "succeeded"]


def paged(site, page_at):
    """Answers with `page_at` the number in the request's query."""

    async def serve(writer):
        number = re.search(r"[?&]page=(\d+)", site.requests[-1].splitlines()[0])
        writer.write(page_at(int(number[1]) if number else 1))

    return serve


def goods(page):
    return [f"g{number}" for number in range(70)[(page - 1) * 30 : page * 30]]


def storefront(page):
    products = [
        {"handle": key, "title": key, "variants": [{"id": 1, "price": 5}]} for key in goods(page)
    ]
    return answer(json.dumps({"products": products}).encode(), Link='</a>; rel="preconnect"')


def with_link_header(page):
    rows = "".join(f"{key},{key},5,S\n" for key in goods(page)) + f"g0,g0,5,{page} kg"
    link = f'<?page={page + 1}>; rel="next"' if goods(page + 1) else None
    return answer(f"id,title,price,size\n{rows}".encode(), Link=link)


def atom(page):
    link = f'<link rel="next" href="?page={page + 1}"/>' * bool(goods(page + 1))
    entries = "".join(f"<entry><id>{key}</id><title>{key}</title></entry>" for key in goods(page))
    return answer(f'<feed xmlns="http://www.w3.org/2005/Atom">{link}{entries}</feed>'.encode())


@pytest.mark.parametrize(
    ("page_at", "products"),
    [(storefront, 70), (with_link_header, 70), (atom, 70), (lambda _: storefront(1), 30)],
    ids=["storefront", "link header", "atom", "saved copy"],
)
async def test_a_paged_feed_is_read_to_its_end(site, feeds, run, page_at, products):
    site.pages["/products.json"] = paged(site, page_at)
    link = site.url.replace("//", "//me:secret@") + "/products.json"
    feed = await run(await feeds.add(link, "1d", RemoteOptions()))
    assert feed.last_run.report.added == products
    assert all("Authorization: Basic" in request for request in site.requests)


async def test_a_page_that_fails_changes_nothing(shop, site, feeds, run):
    site.pages["/products.json"] = paged(
        site, lambda n: storefront(n) if n < 3 else answer(status=503)
    )
    feed = await run(await feeds.add(f"{site.url}/products.json", "1d", RemoteOptions()))
    assert (feed.last_run.error.code, await on_sale(shop)) == ("feed_unreachable", len(PRODUCTS))


async def test_forcing_a_feed_holds_for_one_run(shop, site, feeds, run):
    feed = await feeds.add(site.url, "1d", RemoteOptions())
    for product_id in ("dawn", "dusk"):
        site.pages["/"] = answer(f"id,price\n{product_id},0.00\n".encode())
        assert (await run(feed)).last_run.error.code == "suspect_prices"
        assert (await run(feed, force=True)).last_run.report.changed == 1
