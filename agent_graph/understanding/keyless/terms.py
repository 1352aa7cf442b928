"""Reads a coupon, and what is said of the address. Only an address typed by itself is saved."""

import re
from dataclasses import replace

from agent_graph.acts import Amend, Chat, CheckOut, EditCart, ReadAct, Reading
from agent_graph.questions import Confirm, WhatAddress, WhatCoupon
from agent_graph.understanding.classifier.model import Classifier
from agent_graph.understanding.keyless.requests import read_requests
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots import terms
from agent_graph.understanding.slots.answers import is_wholly_no, is_wholly_yes
from agent_graph.understanding.slots.tagger import spans_of
from agent_graph.understanding.slots.verbs import VERBS
from shop.checkout.address_fields import CONTACT, Delivery
from shop.text.spans import any_has

# The classifier's least probability that a message is about the address.
AT_THE_TILL = 0.25  # low, since a form that opens needlessly does no harm
ELSEWHERE = 0.9  # below this it is read as any request, so the shop's documents may answer it
LEAST_WORDS = 3  # of an address

_LONE_WORD = re.compile(rf"(?i:use |try |it'?s |用 ?|是 ?)?({terms.CODE})[.!。]?")
_NAME = re.compile(r"[A-Z][\w'.-]+(?: [A-Z][\w'.-]+){1,3}|[\u4e00-\u9fff]{2,3}")


def read_coupon_or_address(
    message: Message, classifier: Classifier, takes_addresses: bool
) -> Reading | None:
    """Returns None if the message is about something else."""
    question, text = message.question, terms.as_one_line(message.text)
    checks_out = message.situation.is_quoted or getattr(question, "checks_out", False)
    checks_out |= isinstance(question, WhatAddress | WhatCoupon) and CheckOut() in message.waiting
    is_no = not message.fields and is_wholly_no(message.spans)
    if isinstance(question, WhatAddress | WhatCoupon) and is_no:
        is_wrong_draft = isinstance(question, WhatAddress) and question.candidate
        if is_wrong_draft and not any_has(message.spans, "retract", "cancel", "now"):
            return Reading.exact(Amend(lacks="address", checks_out=checks_out))
        if checks_out and isinstance(question, WhatCoupon):
            return Reading.exact(CheckOut())
        return Reading.exact(Chat(remark="not_ordering" if checks_out else "unchanged"))
    if code := _lone_code(message, text, checks_out):
        is_asked = isinstance(question, WhatCoupon)
        return Reading.exact(Amend(coupon=code, was_asked=is_asked, checks_out=checks_out))
    mention = terms.coupon_in(text)
    if mention.coupon is not None and message.fields is None:
        return Reading.exact(*_with_the_rest(mention, message, classifier, checks_out))
    if isinstance(question, WhatAddress):
        return _answer(question.model_copy(update={"checks_out": checks_out}), message, classifier)
    if takes_addresses and terms.says("drop_address", text):
        return Reading.exact(Amend(address="", checks_out=checks_out))
    if takes_addresses and _is_about_the_address(message, classifier):
        said = terms.without_chatter(text, message.spans)
        whole = said if terms.says("whole_address", said) else None
        is_bare = whole == text.strip(terms.EDGES)
        act = Amend(lacks="address", address=whole, is_unsure=is_bare, checks_out=checks_out)
        return Reading.exact(act)
    return None


def _lone_code(message: Message, text: str, checks_out: bool) -> str | None:
    """A word by itself is a coupon once one is asked for, and "save10" is one at the till."""
    if isinstance(message.question, WhatCoupon) and message.fields:
        return message.fields["coupon"]
    if message.fields or not (lone := _LONE_WORD.fullmatch(text)):
        return None
    word, last = lone[1], [span for span in message.spans if span.shape != "mark"][-1]
    if isinstance(message.question, WhatCoupon):
        is_request = last.is_kind or last.has("yes", "checkout", "cart")
        return word if terms.looks_like_a_code(word) or not is_request else None
    is_code = checks_out and re.fullmatch(r"(?i)[a-z]{3,}-?\d+[a-z]*", word)
    is_a_sku = last.code and last.code.owners and last.code.is_whole
    is_a_product = is_a_sku or message.situation.vocabulary.in_a_title(word)
    return word if is_code and not is_a_product else None


def _with_the_rest(
    mention: terms.Mention, message: Message, classifier: Classifier, checks_out: bool
) -> list[ReadAct]:
    def read(words: str) -> list[ReadAct]:
        spans = spans_of(words, message.situation.vocabulary, message.codes)
        if not any(span.is_content or span.has(*VERBS) for span in spans):
            return []  # what is left of "use code X and", say
        return read_requests(words, spans, message.situation, classifier).acts

    others = read(mention.others)
    said = [*others, *read(mention.beside)]
    checks_out = (checks_out or CheckOut() in said) and Chat(remark="not_ordering") not in said
    if any(isinstance(act, Amend) and act.lacks == "address" for act in others):
        return [Amend(coupon=mention.coupon, lacks="address", checks_out=checks_out)]
    requests = [act for act in others if _is_a_request(act) and act != CheckOut()]
    return [*requests, Amend(coupon=mention.coupon, checks_out=checks_out)]


def _is_a_request(act: ReadAct) -> bool:
    """The reader makes a search of any strange word, and the name of a town is one."""
    if act.act == "search":
        return bool(act.relation or act.sort) or any(c.strength == "required" for c in act.criteria)
    return act.act not in ("chat", "consult", "amend", "unsure")


def _is_about_the_address(message: Message, classifier: Classifier) -> bool:
    situation = message.situation
    if isinstance(message.question, WhatAddress):
        situation = replace(situation, is_quoted=True)
    elif isinstance(message.question, Confirm) and _corrects_a_number(message, message.question):
        return True
    shares = classifier.probabilities(message.text, message.spans, situation)
    return shares["address"] >= (AT_THE_TILL if situation.is_quoted else ELSEWHERE)


def _corrects_a_number(message: Message, asked: Confirm) -> bool:
    """The classifier cannot know that the 12 of "change 12 to 21" is the house's, and no line's."""
    quote, numbers = asked.prompt.quote, re.findall(r"\d+", message.text)
    of_lines = {
        text for line in quote.lines for text in (str(line.quantity), *line.options.values())
    }
    own = set(re.findall(r"\d+", quote.address or "")) - of_lines
    names_goods = any(span.is_kind or span.is_name for span in message.spans)
    return (
        message.situation.is_quoted and len(numbers) == 2 and numbers[0] in own and not names_goods
    )


def _answer(asked: WhatAddress, message: Message, classifier: Classifier) -> Reading:
    """Text that is in any doubt is put in the form, for the shopper to check."""

    def amend(**changes: object) -> Reading:
        return Reading.exact(Amend.model_validate({"checks_out": asked.checks_out, **changes}))

    text, spans = terms.as_one_line(message.text), message.spans
    shown = Delivery(**{field.name: field.value for field in asked.prompt.fields})
    if fields := message.fields or terms.labelled_fields(text):
        is_sure = message.fields or terms.says("whole_address", fields.get("address", ""))
        return amend(form=shown.model_copy(update=fields), is_unsure=not is_sure)
    if asked.candidate and is_wholly_yes(spans):
        return amend(address=asked.candidate)
    said = terms.without_chatter(text, spans)
    is_bare, is_whole = said == text.strip(terms.EDGES), terms.says("whole_address", said)
    is_name = is_bare and _NAME.fullmatch(said) and not any(span.is_relevant for span in spans)
    if is_name or CONTACT.fullmatch(text):
        changes = {"name": said} if is_name else {"contact": text}
        return amend(form=shown.model_copy(update=changes), is_unsure=True)
    again = amend(lacks="address", form=shown, is_unsure=bool(asked.candidate))
    is_plain = is_whole and is_bare and terms.says("plain_address", said)
    # The classifier takes "4 Watch Lane, Bath" for a search, but its capitals tell otherwise.
    if (is_plain and not said.islower()) or _is_about_the_address(message, classifier):
        is_first = is_bare and not shown.address  # nothing is being corrected, so it is no remark
        if is_whole or (is_first and len(spans) >= LEAST_WORDS):
            is_sure = is_plain or (is_whole and is_first)
            return amend(address=shown.replaced_by(said), is_unsure=not is_sure)
        return again
    reading = read_requests(message.text, spans, message.situation, classifier)
    for act in reading.acts:
        if isinstance(act, EditCart) and not any(ref.identifies for ref in act.references):
            act.asks_first = True  # "make it 21" may be about the house number
    return reading if any(map(str.isalpha, text)) and any(map(_moves_on, reading.acts)) else again


def _moves_on(act: ReadAct) -> bool:
    if act.act == "chat":
        return act.remark not in ("unclear", "nothing_pending", "chitchat")
    is_question = act.act == "consult" and not act.is_tentative
    return is_question or _is_a_request(act) or (act.act == "amend" and act.lacks == "coupon")
