"""Turns the latest message into the agenda: the acts that the other nodes carry out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from langgraph.runtime import Runtime

from agent_graph.acts import Act, Amend, Reading
from agent_graph.context import Context
from agent_graph.events import Thinking
from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.nodes.in_view import follow_view
from agent_graph.nodes.proposals import question_about
from agent_graph.nodes.retrieval.requests import search_early
from agent_graph.questions import QUESTION, Confirm, WhichOption
from agent_graph.replies.voice import Voice
from agent_graph.situation import Seen
from agent_graph.state import Json, Memory, State
from agent_graph.step import ACT, as_json, preferences_in
from agent_graph.understanding.keyless.reader import KeylessReader
from agent_graph.understanding.llm.reader import ModelReader
from agent_graph.understanding.pipeline import understand
from agent_graph.understanding.reader import Message, Reader
from agent_graph.understanding.slots.codes import codes_in
from agent_graph.understanding.slots.mentions import with_mentions
from agent_graph.understanding.slots.tagger import language_of, offload_if_long, spans_of
from shop.search.criteria import Criterion
from shop.shop import Shop
from shop.text.safe import storable

LONGEST_MESSAGE = 2000
LISTS_IN_MIND = 3  # whose products a shopper may call by a short name


async def intent(state: State, *, runtime: Runtime[Context]) -> Json:
    context = runtime.context
    memory = Memory.model_validate(state.get("memory") or await _first_memory(runtime))
    state = await follow_view(state, memory, context.shop)
    message = await _latest_message(state, memory, context)
    acts, to_confirm = await understand(message, _reader(memory, runtime), context)

    memory.offer = None
    if not message.question:
        memory.questions_in_a_row = 0
    voice = Voice(_reply_language(state, message, acts))
    return {
        "agenda": list(map(as_json, acts)),
        "question": to_confirm and as_json(await question_about(to_confirm, voice, context.shop)),
        "reply": [],
        "memory": as_json(memory),
        "speaking": voice.language,
        "language": None,
        "image_id": None,
        "lift": None,
        "fields": None,
    }


async def _first_memory(runtime: Runtime[Context]) -> Json:
    preferences = await preferences_in(runtime)
    return {"language": next((p.value for p in preferences if p.kind == "language"), None)}


async def _latest_message(state: State, memory: Memory, context: Context) -> Message:
    vocabulary = await context.shop.vocabulary.current(context.prefetch.catalog_revision)
    text = storable(state["messages"][-1].text)[:LONGEST_MESSAGE]
    question = QUESTION.validate_python(asked) if (asked := state.get("question")) else None
    is_quoted = isinstance(question, Confirm) and question.prompt.action == "place_order"
    # An answer to a form is read against the form's own products.
    seen = [] if isinstance(question, WhichOption) else await _seen(memory, context.shop)
    situation = replace(memory.situation(vocabulary), is_quoted=is_quoted, seen=seen)
    codes = await codes_in(context.shop.database, text, situation, is_answer=bool(question))
    spans = await offload_if_long(
        text, lambda: with_mentions(spans_of(text, vocabulary, codes), seen)
    )
    image_id, lift = state.get("image_id"), state.get("lift")
    # A client may send the same photo again with each message about its results.
    is_resent = image_id and spans and memory.has_seen(image_id)
    return Message(
        text,
        spans,
        situation,
        memory,
        question=question,
        waiting=list(map(ACT.validate_python, state["agenda"])) if question else [],
        fields=state.get("fields"),
        image_id=None if is_resent else image_id,
        removed_filter=Criterion(**lift) if lift else None,
        codes=codes,
    )


async def _seen(memory: Memory, shop: Shop) -> Seen:
    in_cart = [product_id for product_id, _ in memory.lines]
    groups = [memory.focus, memory.shown, in_cart, *memory.lists[1:LISTS_IN_MIND]]
    ids = list(dict.fromkeys(chain(*groups)))
    products = {p.id: p for p in await shop.products.by_ids(ids, retired_too=True)}
    return list(filter(None, ([products[i] for i in group if i in products] for group in groups)))


def _reader(memory: Memory, runtime: Runtime[Context]) -> Reader:
    context = runtime.context
    rules = KeylessReader(context.shop)

    async def prefetch_search(by_rules: Reading) -> None:
        runtime.stream_writer(as_json(Thinking(stage="reading")))
        await search_early(context, by_rules.acts[0], memory.topic, await preferences_in(runtime))

    return ModelReader(rules, context, meanwhile=prefetch_search) if context.gateway else rules


def _reply_language(state: State, message: Message, acts: Sequence[Act]) -> str:
    # An address is in the language of its place, and a coupon is in none.
    is_data = message.question and any(
        isinstance(act, Amend) and (act.address or act.form or act.coupon == message.text)
        for act in acts
    )
    written = None if is_data else language_of(message.spans)
    choices = (state.get("language"), message.memory.language, written, state.get("speaking"))
    return next((code for code in choices if code in languages()), DEFAULT_LANGUAGE)
