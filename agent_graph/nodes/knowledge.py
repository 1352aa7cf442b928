"""Answers from the shop's documents, with citations, or says that they don't say."""

from collections.abc import AsyncIterator, Sequence

from babel import Locale

from agent_graph.acts import Chat, Consult
from agent_graph.context import gateway_for
from agent_graph.events import Cited, TableCard
from agent_graph.grounding import is_faithful, sentences_from
from agent_graph.llm.prompting import messages_for
from agent_graph.nodes.advice.case import LONGEST_QUESTION
from agent_graph.nodes.sizing import tell_size
from agent_graph.nodes.stopping import unless_stopped
from agent_graph.questions import QUESTION
from agent_graph.replies.answers import ask_the_shop
from agent_graph.replies.charges import ConfiguredCharges
from agent_graph.replies.quotations import quotation
from agent_graph.step import Step, StopAct, handles_act
from agent_graph.understanding.picks import at_position
from shop.catalog.products import Product
from shop.documents.citations import Source
from shop.documents.excerpts import excerpt, narrowed, one_part_of_each_table
from shop.documents.search import TIMING
from shop.documents.services import services_in
from shop.documents.tables import Table

MOST_SENTENCES = 4
TENTATIVE = 0.1  # the most chance that a tentative question is given of being for the documents

# What a shop with no documents is said to lack, by the question's topic or else by its words.
_SUBJECTS = {
    "delivery_times": TIMING,
    "delivery_charges": ("delivery cost",),
    "delivery": ("destinations", "tracking", "carrier", "collection", "delivery", "express"),
    "returns": ("return period", "return condition", "non-returnable goods", "how to return",
                "return cost", "refund payment", "return", "refund", "exchange"),
    "warranty": ("warranty period", "warranty exclusions", "warranty claim", "warranty"),
    "payment": ("payment methods", "when payment is taken", "instalments", "payment"),
    "sizes": ("clothing sizes", "shoe sizes", "trouser sizes", "between sizes", "sizing"),
}  # fmt: skip


@handles_act
async def knowledge(step: Step, act: Consult) -> None:
    products = await _meant(step, act)
    if not (act.converts and await tell_size(step, act, products)):
        await _consult(step, act, products)
    if act.interrupted:
        step.question = QUESTION.validate_python(act.interrupted)
    step.queue_next(*act.afterwards)


async def _consult(step: Step, act: Consult, products: Sequence[Product]) -> None:
    # A product's own listing takes precedence over the shop's general documents.
    topics = [criterion.wordings() for criterion in act.about if criterion.values]
    is_listed = act.otherwise and topics and any(step.voice.listing(p, topics) for p in products)
    titles = [product.title for product in products]
    chance = min(act.chance or TENTATIVE, TENTATIVE) if act.is_tentative else 1
    sources = await step.shop.passages.find_answers(act.question, about=titles, chance=chance)
    has_a_link = step.shop.settings.contact_url and Chat(remark="person") in act.otherwise
    configured = ConfiguredCharges(step.shop.settings)
    topic = await step.shop.passages.topic_of(act.question)
    charges = configured.asked_for(act.question, topic)
    if act.otherwise and not charges and (is_listed or has_a_link or not sources):
        raise StopAct(instead=act.otherwise)
    quotable = [part for source in sources for part in configured.quotable(source)]
    related = [charge for source in sources for charge in configured.overruled_in(source)]
    related += [] if quotable else configured.named_in(act.question)
    for charge in dict.fromkeys([*charges, *related]):
        step.say_text(configured.worded(charge, step.voice, step.currency))
    if quotable:
        await _answer(step, act, quotable)
    elif related and not charges:
        step.say("ask_the_shop")
    elif not charges:
        await _say_what_is_missing(step, act.question, topic)


async def _say_what_is_missing(step: Step, question: str, topic: str) -> None:
    signs = (topic, *sorted(services_in(question)))
    subject = next(
        (name for sign in signs for name, of in _SUBJECTS.items() if sign in of), "other"
    )
    if not await step.shop.passages.is_empty():
        step.say("documents_silent")
    else:
        step.say("no_documents", subject=step.voice.say(f"subject_{subject}"))
    step.say_text(ask_the_shop(step.voice, step.shop.settings))


async def _meant(step: Step, act: Consult) -> list[Product]:
    """The products that the question is about. An unclear reference gives none."""
    ids: list[str] = []
    for reference in act.products:
        place = reference.position
        placed = at_position(step.memory.shown, place) if place else step.memory.focus
        ids += reference.product_ids or placed
    return await step.shop.products.by_ids(ids) if ids else []


async def _answer(step: Step, act: Consult, sources: Sequence[Source]) -> None:
    step.choose_skills("knowledge", [])
    sources = one_part_of_each_table(sources, act.question)
    sources = [narrowed(source, act.question) for source in sources]
    excerpts = [(source, list(excerpt(source, act.question))) for source in sources]
    for source, parts in excerpts:
        for table in (part for part in parts if isinstance(part, Table)):
            step.emit(TableCard.of(table, source))
        step.emit(Cited(**dict(source)))
    is_worded = None
    if step.context.gateway:
        is_worded = await unless_stopped(_put_in_words(step, act, sources), step.context)
    if is_worded:
        step.say("source_is", titles=list(dict.fromkeys(source.title for source in sources)))
        return
    for place, (source, parts) in enumerate(excerpts):
        goes_on = place > 0 and source.title == sources[place - 1].title
        step.say_text(quotation(source, parts, step.voice, goes_on=goes_on))


async def _put_in_words(step: Step, act: Consult, sources: Sequence[Source]) -> bool:
    """Sends a model's sentences until one goes beyond the passages. True if none did."""
    sent: list[str] = []
    is_whole = False

    async def listen(tokens: AsyncIterator[str]) -> None:
        nonlocal is_whole
        async for sentence in sentences_from(tokens):
            if len(sent) == MOST_SENTENCES or not is_faithful(sentence, sources):
                return
            step.say_now(sentence)
            sent.append(sentence)
        is_whole = bool(sent)

    data = {
        "question": act.question[:LONGEST_QUESTION],
        "language": Locale(step.voice.language).english_name,
        "passages": [
            {"section": s.section, "text": f"{s.lead}\n{s.citation.quote}".strip()} for s in sources
        ],
    }
    gateway, caller = gateway_for("knowledge", step.context)
    await gateway.stream(
        "summarise", caller, messages_for("answer", data), listen, lambda: bool(sent)
    )
    return is_whole
