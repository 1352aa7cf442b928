"""Decides whether a message gives a coupon or an address. In doubt, the shopper is asked."""

import re
from collections.abc import Callable, Sequence

from agent_graph.acts import Act, Amend, Chat, CheckOut, Consult, ReadAct, Reading, Search, Unsure
from agent_graph.questions import WhatAddress
from agent_graph.roles import Roles
from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.keyless.requests import read_requests
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import is_wholly_no, is_wholly_yes
from agent_graph.understanding.slots.moods import opens_question
from agent_graph.understanding.slots.spans import Span
from agent_graph.understanding.slots.tagger import spans_of
from agent_graph.understanding.slots.terms import Mention, as_one_line, mention_in, says, trimmed
from agent_graph.understanding.slots.verbs import VERBS
from shop.text.spans import any_has

Read = Callable[[str], tuple[list[ReadAct], list[Span]]]  # what these words ask for

# "SAVE10" or "use SAVE10", which only at the till can be nothing but a coupon.
_BARE_CODE = re.compile(r"(?i:use |try |用 ?)?([A-Z]{3,}-?\d+[A-Z]*)[.!。]?")
_FULL_NAME = re.compile(r"[A-Z][a-z]+ [A-Z][a-z]+,")  # "Will Smith," asks nothing
_POSTCODE_OR_PHONE = re.compile(r"\d{5}")
_NO_REMARK = ("unclear", "nothing_pending", "chitchat")
_COMMANDS: Roles = (
    "add",
    "remove",
    "find",
    "want",
    "change",
    "compare",
    "cancel",
    "checkout",
    "buy",
)


def read_coupon_or_address(
    message: Message, classifier: Classifier, takes_addresses: bool
) -> Reading | None:
    """Returns None if the message is about something else."""
    question, spans, situation = message.question, message.spans, message.situation
    text = as_one_line(message.text)

    def read(words: str) -> tuple[list[ReadAct], list[Span]]:
        own = spans_of(words, situation.vocabulary)
        if not any(span.is_content or span.has(*VERBS) for span in own):
            return [], own  # what is left of "use code X and", say
        return read_requests(words, own, situation, classifier).acts, own

    asked = question if isinstance(question, WhatAddress) else None
    checks_out = situation.is_quoted or bool(asked and asked.checks_out)
    mention = mention_in(text, takes_addresses=takes_addresses)
    if checks_out and (bare := _BARE_CODE.fullmatch(text)):
        is_a_product = situation.vocabulary.in_a_title(bare[1])
        mention = mention or (None if is_a_product else Mention(Amend(coupon=bare[1])))
    if situation.is_quoted and takes_addresses and not mention and _is_an_address(text, spans):
        mention = Mention(Amend(address=trimmed(text)[0]))
    if mention:
        return Reading.exact(*_with_the_rest(mention, read, checks_out, is_asked=bool(asked)))
    answer = asked and _answer(asked, text, spans, read)
    return Reading.exact(*answer) if answer else None


def _with_the_rest(mention: Mention, read: Read, checks_out: bool, *, is_asked: bool) -> list[Act]:
    act, (requests, spans), (beside, _) = mention.act, read(mention.others), read(mention.beside)
    if act.address:
        act.is_unsure = not says("street_address", act.address)
    elif is_asked and _is_an_address(mention.others, spans):
        act.address, requests = trimmed(mention.others)[0], []
    is_put_off = Chat(remark="not_ordering") in (*requests, *beside)
    act.checks_out = (checks_out or CheckOut() in (*requests, *beside)) and not is_put_off
    return [*(r for r in _requests(requests, spans) if r != CheckOut()), act]


def _answer(asked: WhatAddress, text: str, spans: Sequence[Span], read: Read) -> list[Act] | None:
    again = Amend(lacks="address", checks_out=asked.checks_out)
    given = Amend(address=trimmed(text)[0], checks_out=asked.checks_out)
    if asked.candidate and is_wholly_yes(spans):
        return [Amend(address=asked.candidate, checks_out=asked.checks_out)]
    if asked.candidate and is_wholly_no(spans) and not any_has(spans, "retract", "cancel"):
        return [again]
    if is_wholly_no(spans):
        return [Chat(remark="not_ordering" if asked.checks_out else "unchanged")]
    if _is_an_address(text, spans):
        return [given]
    if _is_a_question(text, spans):
        return None
    acts, _ = read(text)
    is_request = _opens_with_a_command(spans) or bool(_requests(acts, spans))
    if _may_be_an_address(text, spans) or (not is_request and ("," in text or _has_figures(text))):
        return [given.model_copy(update={"is_unsure": True})]
    is_remark = bool(acts) and all(
        (isinstance(a, Chat) and a.remark not in _NO_REMARK)
        or (isinstance(a, Consult) and not a.is_tentative)
        for a in acts
    )
    return None if is_request or is_remark else [again]


def _is_an_address(text: str, spans: Sequence[Span]) -> bool:
    """Beyond doubt: "12 Watch Hill Road" is one, and "2 black road shoes" is not."""
    if not says("street_address", text) or _is_a_question(text, spans) or says("doubt", text):
        return False
    return not (_ends_in_goods(spans) or _opens_with_a_command(spans) or any_has(spans, "retract"))


def _may_be_an_address(text: str, spans: Sequence[Span]) -> bool:
    if says("street_address", text):
        return "," in text or not _ends_in_goods(spans)
    is_shopping = _opens_with_a_command(spans) or any_has(spans, "bound", "between", "cart")
    has_form = ("," in text and _has_figures(text)) or bool(_POSTCODE_OR_PHONE.search(text))
    return has_form and not (is_shopping or _ends_in_goods(spans))


def _has_figures(text: str) -> bool:
    return any(map(str.isdigit, text))


def _ends_in_goods(spans: Sequence[Span]) -> bool:
    return any(word.is_kind for word in [s for s in spans if s.shape != "mark"][-1:])


def _is_a_question(text: str, spans: Sequence[Span]) -> bool:
    is_marked = any_has(spans, "question_mark", "question_particle")
    return is_marked or (opens_question(spans) and not _FULL_NAME.match(text))


def _opens_with_a_command(spans: Sequence[Span]) -> bool:
    words = (s for s in spans if s.shape != "mark" and not s.has("filler", "actually", "no", "yes"))
    return any(word.has(*_COMMANDS) for word in list(words)[:1])


def _requests(acts: Sequence[ReadAct], spans: Sequence[Span]) -> list[ReadAct]:
    """The reader makes a search of any strange word, and the name of a town is one."""
    names_goods = any(span.is_kind for span in spans)
    return [
        act
        for act in acts
        if not isinstance(act, Chat | Consult | Amend | Unsure)
        and (not isinstance(act, Search) or names_goods or act.relation or act.sort)
    ]
