"""The last step of an import: embed the new products and pictures."""

from shop.importing.options import ImportReport
from shop.infra.progress import Progress
from shop.photos.index import PhotoIndex
from shop.shop import Shop


async def make_searchable(
    shop: Shop, report: ImportReport, progress: Progress, photo_seconds: float | None = None
) -> None:
    """Pictures that could not be indexed are counted in the report."""
    if report.dry_run:
        return
    await shop.embed_products(progress, photo_seconds)
    if isinstance(shop.photos, PhotoIndex):
        report.unindexed_images = dict((await shop.photos.failures()).most_common())
