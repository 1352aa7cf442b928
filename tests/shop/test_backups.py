import asyncio
import json
from zipfile import ZipFile

import psycopg
import pytest
from psycopg.conninfo import make_conninfo
from pydantic import SecretStr

from shop.infra.backups.archive import home_files
from shop.infra.backups.backup import back_up
from shop.infra.backups.restore import restore
from shop.infra.errors import SetupError
from shop.infra.idempotency import new_id
from shop.infra.settings import Settings
from shopgraph.client import ShopClient
from shopgraph.evaluation.scratch import in_process
from tests.support import collect, named, shown


def query(settings, sql):
    with psycopg.connect(settings.database_url.get_secret_value(), autocommit=True) as connection:
        cursor = connection.execute(sql)
        return cursor.description and cursor.fetchall()


def at_home(settings, home):
    return settings.model_copy(update={"home": home})


def rewritten(backup, changes):
    with ZipFile(backup) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    with ZipFile(copy := backup.with_name(new_id("changed")), "w") as archive:
        for name in members | changes:
            archive.writestr(name, changes.get(name, bytes)(members.get(name, b"")))
    return copy


@pytest.fixture
async def source(settings, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/admin-key").write_text("the old key")
    return at_home(settings, tmp_path / "home")


@pytest.fixture
async def backup(source, tmp_path):
    await asyncio.to_thread(back_up, source, tmp_path / "shop.zip")
    return tmp_path / "shop.zip"


@pytest.mark.slow
async def test_a_running_embedded_shop_moves_to_a_postgres_where_it_is_no_superuser(
    empty, tmp_path
):
    embedded, file = Settings(home=tmp_path / "home", text_model="off"), tmp_path / "shop.zip"
    async with in_process(embedded) as (http, _):
        client = await ShopClient.guest(http)
        [card, *_] = named(await collect(client.say("dark chocolate")), "product_card")
        await collect(client.say("add the first one and check out"))
        picture = (await http.get(card["product"]["image"])).raise_for_status().content
        (embedded.home / "admin-key").write_text("the old key")
        await asyncio.to_thread(back_up, embedded, file)
    assert file.stat().st_mode & 0o077 == 0

    role = new_id("merchant")
    query(empty, f"CREATE ROLE {role} LOGIN; GRANT ALL ON SCHEMA public TO {role}")
    query(empty, "CREATE EXTENSION vector")
    url = SecretStr(make_conninfo(empty.database_url.get_secret_value(), user=role))
    outside = Settings(database_url=url, home=tmp_path / "new home", text_model="off")
    await asyncio.to_thread(restore, outside, file)
    await asyncio.to_thread(restore, outside, file, replace=True)
    assert (outside.home / "admin-key").read_text() == "the old key"
    async with in_process(outside) as (client.http, _):
        assert (await client.http.get(card["product"]["image"])).content == picture
        quote = client.pending["quote"]
        [placed] = named(await collect(client.answer({"approve": True})), "order")
        assert placed["order"]["total"] == quote["total"]
        assert shown(await collect(client.say("tents")))


async def test_a_shop_is_overwritten_only_when_asked_and_stopped(source, backup):
    query(source, "UPDATE variants SET stock = 77; CREATE TABLE of_a_later_version ()")
    (source.home / "admin-key").write_text("a new key")
    with pytest.raises(SetupError, match="add --replace"):
        await asyncio.to_thread(restore, source, backup)
    with psycopg.connect(source.database_url.get_secret_value()):
        with pytest.raises(SetupError, match="in use"):
            await asyncio.to_thread(restore, source, backup, replace=True)
        with pytest.raises(SetupError, match="exists"):
            await asyncio.to_thread(back_up, source, backup)
    await asyncio.to_thread(restore, source, backup, replace=True)
    left = "SELECT stock, to_regclass('of_a_later_version') FROM variants WHERE id = 'dusk'"
    assert query(source, left) == [(3, None)]
    assert (source.home / "admin-key").read_text() == "the old key"


async def test_a_damaged_or_newer_backup_is_named_and_loses_nothing(source, backup, tmp_path):
    whole = backup.read_bytes()
    middle = len(whole) // 2
    (tmp_path / "cut").write_bytes(whole[:middle])
    (tmp_path / "flipped").write_bytes(whole[:middle] + b"\0\1\2\3" + whole[middle + 4 :])

    def with_manifest(**fields):
        return rewritten(
            backup, {"manifest.json": lambda old: json.dumps(json.loads(old) | fields)}
        )

    query(source, "UPDATE variants SET stock = 77")
    for file, cause in [
        (tmp_path / "missing", "No such file"),
        (tmp_path / "cut", "damaged"),
        (tmp_path / "flipped", "damaged"),
        (rewritten(backup, {"home/../outside": bytes}), "damaged"),
        (with_manifest(revision="9999"), "newer Shopgraph"),
        (with_manifest(format=2), "newer Shopgraph"),
        (rewritten(backup, {"database.sql": lambda old: old + b"SELECT 1/0;"}), "division by zero"),
    ]:
        with pytest.raises(SetupError, match=cause):
            await asyncio.to_thread(restore, source, file, replace=True)
        assert query(source, "SELECT DISTINCT stock FROM variants") == [(77,)]


async def test_a_database_without_a_shop_is_neither_backed_up_nor_overwritten(empty, backup):
    query(empty, "CREATE TABLE alembic_version AS SELECT '0001' AS version_num")
    with pytest.raises(SetupError, match="no shop"):
        await asyncio.to_thread(back_up, empty, backup, replace=True)
    with pytest.raises(SetupError, match="not a shop's"):
        await asyncio.to_thread(restore, empty, backup, replace=True)


async def test_a_backup_holds_no_earlier_one(source):
    home = source.home
    for folder in ("old", ".shopgraph-killed"):
        (home / folder).mkdir()
    (home / ".shopgraph-killed/half.zip").write_bytes(b"PK")
    with ZipFile(home / "theme.zip", "w") as other:
        other.writestr("manifest.json", "{}")
    for name in ("monday.zip", "old/tuesday", "wednesday.bak"):
        await asyncio.to_thread(back_up, source, home / name)
        with ZipFile(home / name) as archive:
            assert sorted(home_files(archive)) == ["admin-key", "theme.zip"]
