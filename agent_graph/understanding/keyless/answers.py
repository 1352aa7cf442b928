"""Completes the act that a question was about, if a message answers it."""

from collections.abc import Sequence

from agent_graph.acts import (
    Act,
    CartEdit,
    Chat,
    CheckOut,
    Consult,
    EditCart,
    MakePlan,
    Reading,
    Reference,
    Search,
    Unsure,
)
from agent_graph.questions import (
    Confirm,
    Proposal,
    Question,
    Recover,
    WhatAddress,
    WhatCoupon,
    WhatGoods,
    WhatKind,
    WhichOption,
    WhichProduct,
    WhichReading,
)
from agent_graph.understanding.keyless.options import fill_in
from agent_graph.understanding.keyless.plans import answered_plan
from agent_graph.understanding.picks import Pick, at_position, fitting
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import (
    is_wholly_no,
    is_wholly_yes,
    leaves_it_open,
    picked,
)
from agent_graph.understanding.slots.spans import Span
from shop.shop import Shop
from shop.text.atoms import key_of
from shop.text.spans import any_has

_NOT_UNDERSTOOD = (Chat(remark="unclear"), Chat(remark="nothing_pending"), Chat(remark="chitchat"))


async def read_answer(message: Message, request: Sequence[Act], shop: Shop) -> Reading | None:
    """`request` is what the message would mean with no question open. Returns None if it does."""
    question = message.question
    acts = question and await _answer_acts(question, message, request, shop)
    if not (question and acts):
        return None
    waiting = message.waiting if _is_rest_still_wanted(question, acts, message.spans) else []
    # A model may improve on a kind of goods given in free words. But if "add the first" is
    # waiting, the model would then choose what gets added.
    if isinstance(question, WhatKind) and not (waiting or message.text in question.prompt.options):
        return Reading(acts=acts)
    return Reading.exact(*acts, *waiting)


def _is_rest_still_wanted(question: Question, acts: Sequence[Act], spans: Sequence[Span]) -> bool:
    """Whether to go on with the message that led to the question."""
    if isinstance(question, Recover):
        return list(acts) == [question.act]
    return isinstance(question, Proposal) or not is_wholly_no(spans)


async def _answer_acts(
    question: Question, message: Message, request: Sequence[Act], shop: Shop
) -> Sequence[Act] | None:
    text, spans = message.text, message.spans
    if isinstance(question, Confirm | WhatAddress | WhatCoupon):
        return None  # the write gate and `terms.py` read those answers
    if isinstance(question, Recover):
        return _remedy(question, text, spans, request)
    if isinstance(question, WhichOption) and message.fields is not None:
        return await _options(question, message, request, shop)
    keys = list(map(key_of, question.prompt.options))
    chosen = keys.index(key_of(text)) if key_of(text) in keys else None
    if chosen is None and is_wholly_no(spans):
        return [Chat(remark="unchanged")]
    if isinstance(question, WhatGoods):
        return answered_plan(question.act, message, request)
    if chosen is None and any(isinstance(act, MakePlan) for act in request):
        return None  # the days of "kit me out for a three-day hike" are no option's value
    match question:
        case Proposal():
            return _proposal(question, chosen, spans, request)
        case WhatKind():
            return _kind(question, chosen, spans, request)
        case WhichReading():
            chosen = {"1": 0, "2": 1}.get(text.strip(), chosen)
            return None if chosen is None else question.readings[chosen]
        case WhichOption():
            return await _options(question, message, request, shop)
        case WhichProduct():
            return await _product(question, chosen, spans, shop)


def _remedy(
    question: Recover, text: str, spans: Sequence[Span], request: Sequence[Act]
) -> Sequence[Act] | None:
    if not any(span.is_kind or span.has("checkout", "add") for span in spans):
        if is_wholly_yes(spans) or (any_has(spans, "retry") and not any_has(spans, "dont", "no")):
            return [question.act]
        if is_wholly_no(spans) or any_has(spans, "skip", "retry"):
            return [question.skipping]
    if question.source and all(map(_asks_for_nothing, request)):
        return [question.supplying(text)]
    match question.rest, request:
        case Search() as rest, [Search() as supplied]:
            return [rest.model_copy(update={"criteria": [*supplied.criteria, *rest.criteria]})]
    return None


def _asks_for_nothing(act: Act) -> bool:
    """As "rain, and about 5 degrees" does."""
    is_for_goods = isinstance(act, Search) and any(c.facet == "kind" for c in act.criteria)
    is_talk = isinstance(act, Chat | Unsure) or (isinstance(act, Consult) and act.is_tentative)
    return (isinstance(act, Search) and not is_for_goods) or is_talk


def _proposal(
    question: Proposal, chosen: int | None, spans: Sequence[Span], request: Sequence[Act]
) -> Sequence[Act] | None:
    if chosen is not None:
        return [question.act if chosen == 0 else Chat(remark="unchanged")]
    match question.act, request:
        case EditCart(edits=[CartEdit(verb="add")]), [EditCart(edits=[again])] if (
            again.verb == "add" and again.is_bare
        ):
            return [question.act]  # "add it anyway", with the size and number that were asked for
    # "Ok, check out" is no yes to an addition.
    moves_on = any_has(spans, "checkout") and not isinstance(question.act, CheckOut)
    return [question.act] if is_wholly_yes(spans) and not moves_on else None


def _position_in(references: Sequence[Reference], count: int) -> int | None:
    match references:
        case [Reference(position=int(position))] if 0 < abs(position) <= count:
            return position - 1 if position > 0 else count + position
    return None


def _kind(
    question: WhatKind, chosen: int | None, spans: Sequence[Span], request: Sequence[Act]
) -> Sequence[Act] | None:
    if chosen is None:
        chosen = _position_in(picked(spans, numbers_are_positions=True), len(question.criteria))
    if chosen is not None and chosen < len(question.criteria):
        return [Search(criteria=[question.criteria[chosen]], scope="answer")]
    if chosen is not None or leaves_it_open(spans):
        return [Search(scope="answer", no_questions=True)]
    match request:
        case [Search() as search]:
            answer = {"scope": "answer", "no_questions": any_has(spans, "dont_mind")}
            return [search.model_copy(update=answer)]
    return None


async def _options(
    question: WhichOption, message: Message, request: Sequence[Act], shop: Shop
) -> Sequence[Act] | None:
    """The act runs again, and asks for whatever is still missing."""
    products = await shop.products.by_ids([item.product_id for item in question.items])
    is_answered = fill_in(question, message, products)
    then = [CheckOut()] if CheckOut() in request and CheckOut() not in message.waiting else []
    if is_answered:
        return [question.act, *then]
    if list(request) == [CheckOut()] and not any_has(message.spans, "retract", "forget", "skip"):
        return [Chat(remark="choose_first"), question.act, *then]
    is_unclear = all(act in _NOT_UNDERSTOOD or isinstance(act, Unsure) for act in request)
    return [question.act] if is_unclear or leaves_it_open(message.spans) else None


async def _product(
    question: WhichProduct, chosen: int | None, spans: Sequence[Span], shop: Shop
) -> Sequence[Act] | None:
    reference = question.act.references[question.slot]
    if chosen is not None:
        keys, answer = [question.candidates[chosen]], Reference()
    elif answers := picked(spans, numbers_are_positions=True):
        answer = answers[0]
        picks = fitting(await _picks(question, shop), answer)
        keys = [p.key for p in (at_position(picks, answer.position) if answer.position else picks)]
    else:
        return None
    if not keys:
        return None
    reference.product_ids = [product_id for product_id, _ in keys]
    reference.variant_id = keys[0][1] if len(keys) == 1 else None
    reference.position, reference.extreme, reference.among = None, None, "any"
    reference.how_many = "all" if answer.how_many in ("both", "all") else "one"
    reference.choices += answer.choices
    return [question.act]


async def _picks(question: WhichProduct, shop: Shop) -> list[Pick]:
    ids = [product_id for product_id, _ in question.candidates]
    products = {p.id: p for p in await shop.products.by_ids(ids, retired_too=True)}
    return [
        Pick(product, next((v for v in product.variants if v.id == variant_id), None))
        for product_id, variant_id in question.candidates
        if (product := products.get(product_id))
    ]
