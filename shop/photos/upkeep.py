"""Deletes expired photos, whether or not anyone sends another."""

from shop.jobs import job
from shop.shop import Shop


@job(cron="7 * * * *")
async def prune_uploads(shop: Shop) -> None:
    await shop.uploads.prune()
