"""The sentence with which a search's results, or the lack of any, are introduced."""

from collections.abc import Sequence

from agent_graph.acts import Search
from agent_graph.nodes.retrieval.requests import is_about_one
from agent_graph.replies.goods import GoodsNamer
from agent_graph.step import Step
from shop.catalog.products import Product
from shop.recommend.findings import Findings
from shop.recommend.matching import SearchRequest
from shop.search.criteria import Criterion

_NAMED_SORTS = ("price_asc", "price_desc", "rating", "popularity")


def goods_namer(step: Step) -> GoodsNamer:
    said = f"{step.memory.topic.said} . {step.message}"
    return GoodsNamer(step.voice, step.shop.vocabulary.last_read, said)


def opening(
    step: Step,
    act: Search,
    anchors: Sequence[Product],
    request: SearchRequest,
    findings: Findings,
    met: Sequence[Criterion],
) -> str:
    namer = goods_namer(step)
    what = namer.phrase(met if namer.knows(met) else [])
    is_described = what != step.voice.say("products")
    if act.relation == "more":
        reply = "found_more"
    elif act.relation == "goes_with" and namer.noun(met):
        reply = "found_unpaired" if findings.is_unpaired else "found_to_go_with"
    elif is_about_one(act, anchors):
        reply = f"found_{act.relation}"
    elif request.goes_with or not (namer.knows(met) or request.need or request.image_id):
        reply = "found_any"
    elif request.need:
        reply = "closest_to_need"
    elif request.image_id and findings.likeness < step.shop.photo_index().min_similarity:
        reply = "nothing_alike"
    elif request.image_id:
        reply = "found_by_photo_and" if is_described else "found_by_photo"
    elif any(criterion.asks_for_new for criterion in met):
        reply = "found_new" if len(findings.products) > 1 else "found_one_new"
    elif namer.is_uncounted(met):
        reply = "found_uncounted"
    else:
        reply = _of_a_list(act, request, findings, is_described)
    return step.voice.say(reply, what=what, title=anchors[0] if anchors else "")


def _of_a_list(act: Search, request: SearchRequest, findings: Findings, is_described: bool) -> str:
    if len(findings.products) == 1:
        return "found_one" if is_described else "found_any"
    if act.relation in ("cheaper", "pricier"):
        return f"found_some_{act.relation}"
    if request.sort in _NAMED_SORTS:
        return f"found_by_{request.sort}"
    return "found" if is_described else "found_any"
