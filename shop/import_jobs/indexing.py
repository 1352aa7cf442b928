"""The last step of an import: the models catch up with the catalogue."""

from shop.importing.options import ImportReport
from shop.infra.progress import Progress
from shop.photos.index import PhotoIndex
from shop.shop import Shop


async def make_searchable(
    shop: Shop, report: ImportReport, progress: Progress, photo_seconds: float | None = None
) -> None:
    """The report is told which pictures had to be left out."""
    if report.dry_run:
        return
    await shop.embed_products(progress, photo_seconds)
    if isinstance(shop.photos, PhotoIndex):
        report.unindexed_images = dict((await shop.photos.failures()).most_common())
