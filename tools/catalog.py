"""Tools that read the catalogue."""

from shop.catalog.products import Product
from shop.recommend.comparison import Comparison, compare
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest, find
from tools.base import Runtime, context_of, shop_tool


@shop_tool("read")
async def search_products(request: SearchRequest, runtime: Runtime) -> tuple[str, Findings]:
    """Find products that meet the criteria, or else the criterion that rules them all out."""
    shop, photo = context_of(runtime).shop, None
    if request.image_id:
        upload = await shop.uploads.get(context_of(runtime).actor.shopper_id, request.image_id)
        photo = await shop.photo_index().embed(upload)
    early = getattr(runtime.context, "found_early", None)  # only a turn has any
    findings = early and early.pop(request.model_dump_json(), None)
    findings = findings or await find(shop, request, photo)
    return ", ".join(product.id for product in findings.products) or "nothing fits", findings


@shop_tool("read")
async def get_product(product_id: str, runtime: Runtime) -> tuple[str, Product]:
    """Get one product with its variants, stock, attributes, rating and FAQs."""
    product = await context_of(runtime).shop.products.get(product_id)
    return product.title, product


@shop_tool("read")
async def compare_products(
    product_ids: list[str],
    runtime: Runtime,
    first_rows: list[str] | None = None,
    language: str = "",
) -> tuple[str, Comparison]:
    """Compare two to four products on what differs, starting with the attributes in first_rows."""
    products = await context_of(runtime).shop.products.get_all(product_ids)
    comparison = compare(products, first_rows or [], language)
    return ", ".join(row.name for row in comparison.rows), comparison
