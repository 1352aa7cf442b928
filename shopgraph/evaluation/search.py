"""`shopgraph eval search`: nDCG@10 on graded queries, and how much it depends on the weights."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import log2
from pathlib import Path
from statistics import fmean

from shop.infra.errors import InvalidError
from shop.infra.settings import load_settings
from shop.search.query import parse_query
from shop.search.scores import WEIGHTS, Candidate, Signal, Weights, best_first
from shop.shop import Shop, open_shop
from shop.text.safe import storable
from shopgraph.evaluation.labels import bad_label, read_labels
from shopgraph.evaluation.scratch import new_database, scratch_server, stock
from shopgraph.progress import progress_bars

RETRIEVED, JUDGED = 100, 10
GRADE = re.compile(r"([0-9])(?:[.,]0+)?")
FOLDS = 5
TUNED: Sequence[Signal] = ("words", "kind", "accessory", "reranker")
FACTORS = (0.5, 1, 2)

Grades = Mapping[str, int]  # by product id


def catalog_in(folder: Path) -> Path:
    """Raises `InvalidError` if the folder has no products file."""
    for file in sorted(folder.glob("products.*")):
        return file
    raise InvalidError("bad_queries", f"{folder} has no catalogue such as products.jsonl.")


def read_judgements(file: Path) -> dict[str, Grades]:
    """Returns the grades by query. Raises `InvalidError` for a malformed row."""
    grades: dict[str, dict[str, int]] = defaultdict(dict)
    for row in read_labels(file, "query", "product_id", "grade"):
        if not (grade := GRADE.fullmatch(row["grade"])):
            raise bad_label(file, row, f"the grade {row['grade']!r} is not one of 0 to 9")
        query = " ".join(storable(row["query"]).split())
        grades[query][row["product_id"]] = int(grade[1])
    return dict(grades)


def ndcg(ranking: Sequence[str], grades: Grades) -> float:
    """Skips products that were not judged, since nothing is known of them."""

    def gain(found: Sequence[int]) -> float:
        return sum((2.0**grade - 1) / log2(place + 2) for place, grade in enumerate(found[:JUDGED]))

    ideal = gain(sorted(grades.values(), reverse=True))
    found = [grades[product_id] for product_id in ranking[:RETRIEVED] if product_id in grades]
    return gain(found) / ideal if ideal else 0


async def rankings(shop: Shop, queries: Sequence[str]) -> list[list[Candidate]]:
    vocabulary, everything = await shop.vocabulary.current(), await shop.search.allowed([])
    probes = [await shop.ranker.embed_query(parse_query(query, vocabulary)) for query in queries]
    return [(await shop.ranker.rank(probe, everything, RETRIEVED)).candidates for probe in probes]


def scores(
    found: Sequence[Sequence[Candidate]], grades: Sequence[Grades], weights: Weights = WEIGHTS
) -> list[float]:
    ranked = ([c.id for c in best_first(candidates, weights)] for candidates in found)
    return list(map(ndcg, ranked, grades))


def cross_validated(found: Sequence[Sequence[Candidate]], grades: Sequence[Grades]) -> float:
    """Each query is scored with the weights that suit the other folds best."""
    trials = [scores(found, grades, weights) for weights in _grid()]
    held_out: list[float] = []
    for fold in range(FOLDS):
        best = max(trials, key=lambda trial: sum(trial) - sum(trial[fold::FOLDS]))
        held_out += best[fold::FOLDS]
    return fmean(held_out)


def _grid() -> Iterator[Weights]:
    for factors in product(FACTORS, repeat=len(TUNED)):
        yield {**WEIGHTS, **{s: WEIGHTS[s] * f for s, f in zip(TUNED, factors, strict=True)}}


async def report(shop: Shop, judgements: Mapping[str, Grades], *, verbose: bool) -> None:
    found, grades = await rankings(shop, list(judgements)), list(judgements.values())
    results = scores(found, grades)
    for result, query in sorted(zip(results, judgements, strict=True)) if verbose else []:
        print(f"{result:.3f}  {query}")
    print(f"Text model: {shop.vectors.serving.model.name if shop.vectors.serving else 'off'}")
    print(f"Reranker: {'off' if isinstance(shop.reranker, str) else shop.reranker.name}")
    print(f"nDCG@{JUDGED}: {fmean(results):.3f} on {len(results)} queries")
    held_out = cross_validated(found, grades)
    print(f"With weights chosen by {FOLDS}-fold cross-validation: {held_out:.3f}")


async def report_on(folder: Path, *, rerank: bool, verbose: bool) -> None:
    settings = load_settings()
    settings.photo_model = "off"
    if rerank and settings.reranker == "off":
        settings.reranker = "on"
    catalog, judgements = catalog_in(folder), read_judgements(folder / "judgements.csv")
    async with scratch_server(settings) as server:
        scratch = await new_database(server, settings)
        with progress_bars() as progress:
            await stock(scratch, [catalog], progress)
        async with open_shop(scratch) as shop:
            if not isinstance(shop.reranker, str):
                await shop.reranker.ready()
            await report(shop, judgements, verbose=verbose)
