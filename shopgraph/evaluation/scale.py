"""`shopgraph eval scale`: filtered search on a real catalogue, beside a larger synthetic one."""

import random
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from shop.catalog.products import Product
from shop.infra.errors import SetupError
from shop.infra.settings import load_settings
from shop.recommend.matching import rank_within
from shop.search.channels import SearchDepth
from shop.search.engine import EXACT_LIMIT
from shop.search.filters import Filters
from shop.search.query import parse_query
from shop.shop import Shop, open_shop
from shop.text.words import words_of
from shopgraph.evaluation.scratch import new_database, scratch_server, stock
from shopgraph.evaluation.synthetic import grow
from shopgraph.progress import progress_bars

SAMPLE_SIZE, SHOWN, UNLIMITED = 50, 10, 2**31
LEGEND = """
Times are medians. The larger catalogue and its vectors are synthetic.
Recall is against the same search with exact scans in place of the indexes.
Overlap is with the best ten when every product that meets the filter is scored."""


class Trial(NamedTuple):
    filter: str
    real_seconds: float
    grown_seconds: float
    recall: float  # against the same search with exact scans in place of the indexes
    overlap: float  # with the best when every product is scored


def _line(name: str, trials: Sequence[Trial]) -> str:
    real = median(trial.real_seconds for trial in trials) * 1000
    grown = median(trial.grown_seconds for trial in trials) * 1000
    recall, overlap = fmean(t.recall for t in trials), fmean(t.overlap for t in trials)
    return (
        f"{name:<18}{real:8.1f} ms{grown:8.1f} ms{grown / real:7.2f} ×{recall:11.3f}{overlap:9.3f}"
    )


def searches(product: Product, rng: random.Random) -> Iterator[tuple[str, str, Filters]]:
    """Yields a search for words of its title under each kind of filter."""
    words = [w for w in words_of(product.title) if w.is_content and w.text.isalpha()]
    noun = ([word for word in words if word.is_good] or words or words_of(product.title))[-1]
    price = product.price.amount if product.price else 0
    filters = {
        "budget": Filters(max_price=price * 2),
        "price band": Filters(min_price=price * 9 / 10, max_price=price * 11 / 10),
        "brand": Filters(brand=product.brand),
        "brand and budget": Filters(brand=product.brand, max_price=price * 2),
        "word": Filters(has=[noun.text]),
        "exclusion": Filters(exclude=["black"], in_stock=True),
    }
    for name, chosen in filters.items():
        detail = rng.choice(words or [noun])
        yield name, " ".join(dict.fromkeys([detail.text, noun.text])), chosen


async def _time_search(shop: Shop, text: str, filters: Filters) -> tuple[float, set[str]]:
    start = time.perf_counter()
    findings = await rank_within(shop, text, filters.conditions(), SHOWN)
    return time.perf_counter() - start, {product.id for product in findings.products}


async def _recall_and_overlap(
    shop: Shop, text: str, filters: Filters, shown: set[str]
) -> list[float]:
    probe = await shop.ranker.embed_query(parse_query(text, shop.vocabulary.last_read))
    unbounded = SearchDepth.for_catalog(0, SHOWN)._replace(postings=UNLIMITED, beam=None)
    shares = []
    for most in (EXACT_LIMIT, UNLIMITED):
        allowed = await shop.search.allowed(filters.conditions(), most)
        exact = (await shop.ranker.rank(probe, allowed, SHOWN, unbounded)).products
        shares.append(fmean(product.id in shown for product in exact) if exact else 1)
    return shares


async def compare(real: Shop, grown: Shop) -> None:
    rng = random.Random(0)
    ids = [row["id"] for row in await real.database.rows("SELECT id FROM products ORDER BY key")]
    sample = await real.products.by_ids(rng.choices(ids, k=2 * SAMPLE_SIZE))
    asked = [search for product in sample for search in searches(product, rng)]
    timed = [[await _time_search(shop, *search[1:]) for shop in (real, grown)] for search in asked]
    # The first half only warms the caches.
    asked, timed = asked[len(asked) // 2 :], timed[len(asked) // 2 :]
    # Afterwards, since exact scans would push the indexes out of the cache.
    trials = [
        Trial(name, before, after, *await _recall_and_overlap(grown, text, filters, shown))
        for (name, text, filters), ((before, _), (after, shown)) in zip(asked, timed, strict=True)
    ]
    sizes = (f"{shop.vocabulary.last_read.product_count:>11,}" for shop in (real, grown))
    print(f"{'Filter':<18}{''.join(sizes)}{'Ratio':>9}{'Recall@10':>11}{'Overlap':>9}")
    for name in dict.fromkeys(trial.filter for trial in trials):
        print(_line(name, [trial for trial in trials if trial.filter == name]))
    print(_line("all", trials))
    print(LEGEND)


async def report_on(catalog: Path, products: int) -> None:
    settings = load_settings().model_copy(update={"photo_model": "off", "reranker": "off"})
    async with scratch_server(settings) as server:
        small, large = [await new_database(server, settings) for _ in range(2)]
        with tempfile.TemporaryDirectory() as folder, progress_bars() as progress:
            await stock(small, [catalog], progress)
            async with open_shop(small) as real:
                if not real.vectors.serving:
                    raise SetupError(f"This report needs a text model. {real.vectors.fault}")
                large.text_model = real.vectors.serving.model.name
                async with open_shop(large) as grown:
                    await grow(real, grown, products, Path(folder) / "grown.jsonl", progress)
        async with open_shop(small) as real, open_shop(large) as grown:
            await compare(real, grown)
