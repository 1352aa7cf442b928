import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import mkdtemp

import pytest
from pydantic import SecretStr

from api.auth.admin_key import admin_key, key_file
from shop.import_jobs.records import Imports
from shop.import_jobs.running import execute_import
from shop.import_jobs.uploads import CHUNK, file_name
from shop.infra.settings import Settings
from shopgraph.evaluation.scratch import in_process
from tests.catalog import PRODUCTS
from tests.support import eventually
from tests.web import answer, website

KEY = "open sesame"


@pytest.fixture
def settings(settings, tmp_path):
    changes = {"text_model": "off", "allow_private_links": True, "largest_import_mb": 3}
    return settings.model_copy(update={**changes, "home": tmp_path, "admin_key": SecretStr(KEY)})


@pytest.fixture
def admin(http):
    http.headers["Authorization"] = f"Bearer {KEY}"
    return http


@pytest.fixture
def in_this_process(monkeypatch, tmp_path):
    """Saves starting a process for each import, where that is not the point."""

    async def run(shop, import_id):
        await execute_import(shop, import_id, Path(mkdtemp(dir=tmp_path)))
        return 0

    monkeypatch.setattr("shop.import_jobs.queue._in_own_process", run)


def lines(*products):
    return "".join(f"{json.dumps(product)}\n" for product in products).encode()


def upload(admin, *contents, **fields):
    files = [("file", ("products", content)) for content in contents]
    return admin.post("/api/admin/import", files=files, data=fields)


async def test_a_search_can_be_looked_into(admin):
    found = (await admin.post("/api/search/text", json={"query": "biker", "limit": 1})).json()
    [latest] = (await admin.get("/api/admin/searches")).json()["items"]
    trace = (await admin.get(f"/api/admin/searches/{found['search_id']}")).json()
    assert (latest["query"]["text"], latest["shown"]) == ("biker", ["biker"])
    assert trace["candidates"][0]["channels"] == {"words": 1}


async def test_every_admin_route_needs_the_key(client):
    http = client.http
    paths = (await http.get("/openapi.json")).json()["paths"]
    routes = [(m, path) for path in paths if path.startswith("/api/admin") for m in paths[path]]
    assert len(routes) >= 7
    attempts = [
        ({}, "admin_key_required"),
        ({"Authorization": "Bearer "}, "admin_key_required"),
        ({"Authorization": f"Basic {KEY}"}, "admin_key_required"),
        ({"Authorization": "Bearer 芝麻开门".encode()}, "admin_key_invalid"),
        (client.headers, "admin_key_invalid"),
    ]
    for method, path in routes:
        assert paths[path][method]["security"] == [{"AdminKey": []}]
        for headers, code in attempts:
            response = await http.request(method, path, headers=headers)
            assert (response.status_code, response.json()["code"]) == (401, code), path


async def test_an_upload_without_the_key_or_past_the_limit_is_not_read(admin):
    chunks_read = 0

    async def body():
        nonlocal chunks_read
        yield b'--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'
        for _ in range(50):
            chunks_read += 1
            yield bytes(1_000_000)

    async def send(**headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Content-Type"] = "multipart/form-data; boundary=b"
        return await admin.post("/api/admin/import", content=body(), headers=headers)

    assert (await send(Authorization="Bearer guess")).status_code == 401
    assert "up to 3 MB" in (await send(Content_Length="50000000")).json()["detail"]
    assert chunks_read == 0
    assert ((await send()).status_code, chunks_read) == (413, 4)


def test_processes_that_start_together_agree_on_one_private_key(tmp_path):
    settings = Settings(home=tmp_path / "new")
    with ThreadPoolExecutor(16) as threads:
        [key] = set(threads.map(admin_key, [settings] * 16))
    assert len(key) > 40
    assert list(settings.home.iterdir()) == [key_file(settings)]
    assert key_file(settings).stat().st_mode & 0o077 == 0


async def test_an_upload_is_searchable_when_it_is_answered(admin, shop, tmp_path):
    (private := tmp_path / "private.png").write_bytes(b"not for shoppers")
    pictures = [str(private), "../" * 9 + str(private), "https://pictures.invalid/a.png"]
    kite = {"id": "kite", "title": "Box Kite", "images": pictures}
    padding = lines({"id": "tail", "title": "Tail"}) + b"\n" * CHUNK
    response = await upload(admin, padding + lines(kite), lines({"id": "reel", "title": "Reel"}))
    run = response.json()
    assert (response.status_code, run["status"], run["report"]["products"]) == (200, "succeeded", 3)
    found = (await admin.post("/api/search/text", json={"query": "kite"})).json()["items"]
    assert found[0]["id"] == "kite"
    assert (await admin.get("/api/products/kite")).json()["images"] == pictures[2:]
    assert (await admin.get(response.headers["Location"])).json() == run
    assert (await admin.get("/api/admin/imports")).json()["items"] == [run]
    assert await shop.database.rows("SELECT FROM import_chunks") == []


async def test_a_dry_run_takes_the_options_of_the_command(admin, in_this_process):
    table = "Ding;Wieviel\nDrachen;12,50\n".encode("utf-16")
    options = {"map": "title=Ding", "mapping": '{"price": "Wieviel"}', "dry_run": "true"}
    report = (await upload(admin, table, **options)).json()["report"]
    assert (report["added"], report["unpriced"]) == (1, 0)
    assert (await admin.get("/api/products")).json()["total"] == len(PRODUCTS)


async def test_a_bad_file_gets_a_problem_with_its_place_and_changes_nothing(admin, in_this_process):
    response = await upload(admin, lines({"id": "kite", "title": "Kite"}) + b'{"id": "reel", "ti')
    problem = response.json()
    assert (response.status_code, problem["code"]) == (422, "bad_catalog")
    assert "products, line 2" in problem["detail"]
    assert (await admin.get("/api/products")).json()["total"] == len(PRODUCTS)
    run = (await admin.get(f"/api/admin/imports/{problem['import_id']}")).json()
    assert (run["status"], run["error"]["detail"]) == ("failed", problem["detail"])


async def test_bad_requests_are_refused_before_anything_is_queued(admin):
    def add_feed(url="http://127.0.0.1/", every="6h", **options):
        return admin.post("/api/admin/feeds", json={"url": url, "every": every, "options": options})

    cases = [
        (admin.post("/api/admin/import", content=b"id,title"), 422, "multipart"),
        (admin.post("/api/admin/import", files={"file": (None, "products.csv")}), 422, "file=@"),
        (upload(admin, b"x", retire="true"), 422, "retire_missing"),
        (upload(admin, b"x", mapping="title"), 422, "mapping"),
        (upload(admin, b"x", local_images="true"), 422, "local_images"),
        (add_feed(local_images=True), 422, "local_images"),
        (add_feed(dry_run=True), 422, "dry run"),
        (add_feed(url="products.csv"), 422, "http or https"),
        (add_feed(every="0m"), 422, "6h"),
        (add_feed(every="6"), 422, "6h"),
        (admin.post("/api/admin/feeds/7/run"), 404, "no feed 7"),
        (admin.delete("/api/admin/feeds/7"), 404, "no feed 7"),
        (admin.get("/api/admin/imports/%00x"), 404, "no such import"),
    ]
    for request, status, cause in cases:
        response = await request
        assert (response.status_code, cause in response.json()["detail"]) == (status, True), cause
    assert (await admin.get("/api/admin/imports")).json()["items"] == []


async def test_an_upload_outlives_the_server_that_took_it(settings, shop, tmp_path):
    async with in_process(settings) as (http, _):
        http.headers["Authorization"] = f"Bearer {KEY}"
        response = await upload(http, lines({"id": "kite", "title": "Kite"}), wait="false")
    assert (response.status_code, response.json()["status"]) == (202, "queued")
    import_id = response.json()["id"]
    await asyncio.gather(*(execute_import(shop, import_id, tmp_path) for _ in range(2)))
    assert (await Imports(shop.database).get(import_id)).report.products == 1


async def test_a_feed_is_added_run_listed_and_removed(admin, in_this_process):
    async with website() as site:
        link = f"http://me:hunter2@127.0.0.1:{site.port}/feed?key=hunter2"
        feed = (await admin.post("/api/admin/feeds", json={"url": link, "every": "6h"})).json()
        failed = await admin.post(f"/api/admin/feeds/{feed['id']}/run")
        assert (failed.status_code, failed.json()["code"]) == (502, "feed_unreachable")
        listed = await admin.get("/api/admin/feeds")
        assert "404 Not Found" in listed.json()["items"][0]["last_run"]["error"]["detail"]
        assert "hunter2" not in listed.text + failed.text

        site.pages["/feed"] = answer(lines({"id": "kite", "title": "Kite"}))
        await admin.post(f"/api/admin/feeds/{feed['id']}/run", json={"wait": False})

        async def has_kite():
            return (await admin.get("/api/products/kite")).is_success

        await eventually(has_kite)
    assert (await admin.delete(f"/api/admin/feeds/{feed['id']}")).status_code == 204
    assert (await admin.get("/api/admin/feeds")).json()["items"] == []
    assert await has_kite()


def test_a_file_name_cannot_leave_its_folder():
    stated = ["../../a.csv", r"C:\Users\me\商品.csv", "..", "", "/", "a\0b", "长" * 99 + ".gz"]
    expected = ["a.csv", "商品.csv", "file", "file", "file", "ab", "长" * 65 + ".gz"]
    assert [file_name(name) for name in stated] == expected


async def test_a_held_upload_takes_one_step_to_go_ahead_and_one_to_undo(admin, in_this_process):
    async def on_sale():
        return (await admin.get("/api/products")).json()["total"]

    held = await upload(admin, b"id,title,price,Wick\nc,Candle,5,Cotton\n", retire_missing=True)
    problem = held.json()
    assert (held.status_code, problem["code"]) == (409, "feed_shrank")
    assert (problem["report"]["retired"], await on_sale()) == (len(PRODUCTS), len(PRODUCTS))

    rerun = "/api/admin/imports/{}/rerun".format
    forced = (await admin.post(rerun(problem["import_id"]), json={"force": True})).json()
    assert (forced["report"]["private_columns"], await on_sale()) == (["Wick"], 1)
    again = await admin.post(rerun(problem["import_id"]), json={"force": True})
    assert (again.status_code, again.json()["code"]) == (409, "files_not_kept")

    assert (await admin.get("/api/admin/imports")).json()["undoable"]["files"][0][
        "name"
    ] == "products"
    assert (await admin.post("/api/admin/imports/undo")).json()["report"]["added"] == len(PRODUCTS)
    assert await on_sale() == len(PRODUCTS)
    assert (await admin.post("/api/admin/imports/undo")).json()["code"] == "nothing_to_undo"


async def test_a_report_offers_private_columns_until_the_next_upload(admin, in_this_process):
    table = b"id,title,price,Wick,EK\nc,Candle,5,Cotton,1\n"
    first, second = [(await upload(admin, table)).json()["id"] for _ in range(2)]
    for import_id, status in [(first, 409), (second, 200)]:
        rerun = await admin.post(f"/api/admin/imports/{import_id}/rerun", json={"show": ["Wick"]})
        assert rerun.status_code == status
    assert (await admin.get("/api/products/c")).json()["attributes"] == {"Wick": ["Cotton"]}


async def test_an_undo_takes_back_no_other_import_than_the_one_meant(admin, in_this_process):
    await upload(admin, b"id,price\ndawn,40\n")
    meant = (await admin.get("/api/admin/imports")).json()["undoable"]["stated_at"]
    await upload(admin, b"id,price\ndusk,50\n")
    refusal = await admin.post("/api/admin/imports/undo", json={"stated_at": meant})
    assert (refusal.status_code, "Another import" in refusal.json()["detail"]) == (409, True)
