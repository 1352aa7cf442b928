"""`shopgraph eval scale`: filtered search on a real catalogue, beside a larger synthetic one."""

import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean, median

from api.cli.progress import progress_bars
from api.evaluation.scratch import new_database, scratch_server, stock
from api.evaluation.synthetic import grow
from shop.catalog.products import Product
from shop.errors import SetupError
from shop.search.filters import Filters
from shop.search.matching import rank_within
from shop.search.query import parse_query
from shop.settings import load_settings
from shop.shop import Shop, open_shop
from shop.text.words import words_of

SAMPLED, WARM_UP, SHOWN = 50, 10, 10


@dataclass
class Results:
    real: list[float] = field(default_factory=list)
    grown: list[float] = field(default_factory=list)
    recall: list[float] = field(default_factory=list)

    def line(self, name: str) -> str:
        real, grown = median(self.real) * 1000, median(self.grown) * 1000
        times = f"{real:8.1f} ms{grown:8.1f} ms{grown / real:7.2f} ×"
        return f"{name:<18}{times}{fmean(self.recall):11.3f}"


def searches(product: Product, chance: random.Random) -> Iterator[tuple[str, str, Filters]]:
    """Words of its title, under each kind of filter. It meets all but the last of them."""
    words = [w for w in words_of(product.title) if w.has_content and w.text.isalpha()]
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
        detail = chance.choice(words or [noun])
        yield name, " ".join(dict.fromkeys([detail.text, noun.text])), chosen


async def _timed(shop: Shop, text: str, filters: Filters, times: list[float]) -> set[str]:
    start = time.perf_counter()
    findings = await rank_within(shop, text, filters.conditions(), SHOWN)
    times.append(time.perf_counter() - start)
    return {product.id for product in findings.products}


async def _exact(shop: Shop, text: str, filters: Filters) -> set[str]:
    """The best when every product that meets the filters is scored."""
    probe = await shop.ranker.probe(parse_query(text, shop.vocabulary.last_read))
    everything = await shop.search.allowed(filters.conditions(), most=2**31)
    return {product.id for product in (await shop.ranker.rank(probe, everything, SHOWN)).products}


async def compare(real: Shop, grown: Shop) -> None:
    chance = random.Random(0)
    ids = [row["id"] for row in await real.database.rows("SELECT id FROM products ORDER BY key")]
    sample = await real.products.on_sale(chance.choices(ids, k=WARM_UP + SAMPLED))
    for _, text, filters in (s for p in sample[:WARM_UP] for s in searches(p, chance)):
        for shop in (real, grown):
            await _timed(shop, text, filters, [])
    results: dict[str, Results] = defaultdict(Results)
    found = []
    for name, text, filters in (s for p in sample[WARM_UP:] for s in searches(p, chance)):
        await _timed(real, text, filters, results[name].real)
        found.append((name, text, filters, await _timed(grown, text, filters, results[name].grown)))
    # Last, since exact scans would push the indexes out of the cache.
    for name, text, filters, shown in found:
        exact = await _exact(grown, text, filters)
        results[name].recall.append(len(shown & exact) / len(exact) if exact else 1)

    sizes = (f"{shop.vocabulary.last_read.product_count:>11,}" for shop in (real, grown))
    print(f"{'Filter':<18}{''.join(sizes)}{'Ratio':>9}{'Recall@10':>11}")
    whole = Results()
    for name, part in results.items():
        print(part.line(name))
        whole = Results(
            whole.real + part.real, whole.grown + part.grown, whole.recall + part.recall
        )
    print(whole.line("all"))
    print("Times are medians. The larger catalogue and its vectors are synthetic.")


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
