import asyncio
import re
from pathlib import Path

import pytest

from api.jobs import JOBS
from shop.infra import jobs
from shop.infra.jobs import job, run_job_worker
from tests.support import eventually


@pytest.fixture
def settings(settings, monkeypatch):
    monkeypatch.setattr(jobs, "POLL_SECONDS", 0.02)
    return settings.model_copy(update={"text_model": "off", "lease_seconds": 0.2})


@pytest.fixture
def heard():
    return asyncio.Queue()


@pytest.fixture
def say(settings, heard):
    @job()
    async def say(shop, word):
        heard.put_nowait(word)

    return say


async def defer(shop, job, **arguments):
    async with shop.database.transaction() as connection:
        await job.defer(connection, **arguments)


async def next_of(queue):
    return await asyncio.wait_for(queue.get(), 30)


async def test_a_job_is_queued_only_if_its_transaction_commits(shop, say, heard):
    async with shop.database.pool.connection() as connection:
        async with connection.transaction(force_rollback=True):
            await say.defer(connection, word="no")
        await say.defer(connection, word="yes")
    async with run_job_worker(shop, [say]):
        assert await next_of(heard) == "yes"


async def test_a_job_that_fails_or_is_stopped_runs_again(shop, heard):
    fates = iter(["fails", "hangs", "ends"])

    @job(retry=jobs.RetryStrategy())
    async def fickle(shop):
        heard.put_nowait(fate := next(fates))
        if fate == "fails":
            raise OSError
        await asyncio.sleep(3600 if fate == "hangs" else 0)

    await defer(shop, fickle)
    async with run_job_worker(shop, [fickle]):
        assert [await next_of(heard), await next_of(heard)] == ["fails", "hangs"]
    async with run_job_worker(shop, [fickle]):
        assert await next_of(heard) == "ends"


async def test_the_job_of_a_dead_process_is_taken_over(shop, say, heard):
    await defer(shop, say, word="orphan")
    await shop.database.execute(
        "SELECT procrastinate_fetch_job_v2(NULL, (SELECT procrastinate_register_worker_v1()))"
    )
    async with run_job_worker(shop, [say]):
        assert await next_of(heard) == "orphan"


async def test_work_goes_on_after_the_worker_meets_a_database_error(shop, say, heard, caplog):
    rename = "ALTER TABLE procrastinate_{} RENAME TO procrastinate_{}".format
    async with run_job_worker(shop, [say]):
        await shop.database.execute(rename("jobs", "gone"))
        await eventually(lambda: asyncio.sleep(0, "jobs were interrupted" in caplog.text))
        await shop.database.execute(rename("gone", "jobs"))
        await defer(shop, say, word="after")
        assert await next_of(heard) == "after"


async def test_a_job_whose_end_was_not_recorded_does_not_stay_running(shop, say, heard):
    await shop.database.execute(
        """CREATE FUNCTION refuse() RETURNS trigger AS 'BEGIN RAISE ''lost''; END' LANGUAGE plpgsql;
        CREATE TRIGGER first_end BEFORE DELETE ON procrastinate_jobs
        FOR EACH ROW WHEN (OLD.attempts = 0) EXECUTE FUNCTION refuse()"""
    )
    await defer(shop, say, word="again")
    async with run_job_worker(shop, [say]):
        assert [await next_of(heard), await next_of(heard)] == ["again", "again"]


async def test_a_scheduled_job_runs_on_its_own(shop, heard):
    @job(cron="* * * * *")
    async def tick(shop):
        heard.put_nowait(shop)

    async with run_job_worker(shop, [tick]):
        assert await next_of(heard) is shop


def test_a_server_runs_every_job_of_the_source():
    root = Path(__file__).parents[2]
    source = "".join(
        file.read_text() for top in ("api", "shop") for file in root.glob(f"{top}/**/*.py")
    )
    defined = re.findall(r"^@job\(.*\nasync def (\w+)", source, re.MULTILINE)
    assert sorted(defined) == sorted(each.name for each in JOBS)
