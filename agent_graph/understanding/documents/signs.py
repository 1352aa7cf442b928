"""The signs by which a question for the documents differs from shopping."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from agent_graph.roles import Roles
from agent_graph.situation import Situation
from agent_graph.understanding.slots.clause import Clause
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.moods import opens_question
from agent_graph.understanding.slots.spans import Span, is_placed, text_of
from shop.documents.mentions import mentions_in
from shop.documents.rewording import reworded
from shop.text.spans import any_has

_SHOPPING: Roles = (
    "sort",
    "sort_hint",
    "comparative",
    "similar",
    "versus",
    "well_rated",
    "in_cart",
)
_SUCH = ("这种", "那种", "这样", "那样")  # in a complaint, "such a case" and not "goods like it"
# The segmenter may hide these.
_WHAT_TO_DO = re.compile("怎么(?!样)|如何|咋(?!样)|什么意思|为什么|为啥")
_ASKS_IN_CHINESE = re.compile(r"[不没][啊呀哈呢]?\W*$|(\w)[不没]\1|几[天点年]|多久|哪[个儿里]")
_CAME_FROM_THE_SHOP = re.compile(
    r"\b(?:came|arrived|received|your?)\b|收到|到手|拆开|买的|你[家们]", re.I
)
_WANTS_GOODS = re.compile(
    r"\b(?:recommend|(?:need|want|buy) (?:a new|another))|推荐|[想再]买", re.I
)
_WHICH = ("what", "什么", "哪些", "啥")


@dataclass
class Signs:
    text: str
    spans: Sequence[Span]
    situation: Situation

    @cached_property
    def clauses(self) -> list[Clause]:
        return split_clauses(self.spans)

    @cached_property
    def names_a_service(self) -> bool:
        return self._names_a_service(self.text)

    @cached_property
    def is_question(self) -> bool:
        if _WHAT_TO_DO.search(self.text) or any_has(self.spans, "polite"):
            return True
        if _ASKS_IN_CHINESE.search(self.text):
            return True
        may_ask = any_has(self.spans, "asks", "asks_anywhere")
        return may_ask and any(map(_asks, self.clauses))

    @cached_property
    def is_complaint(self) -> bool:
        if not _tells_of_trouble(self.text):
            return False
        # "Leak-proof" only names a trouble. What had to be reworded told of one.
        is_told = not any(mention.is_trouble for mention in mentions_in(self.text))
        return is_told or _is_owned(self.spans) or bool(_CAME_FROM_THE_SHOP.search(self.text))

    @cached_property
    def wants_help(self) -> bool:
        asks_how = any_has(self.spans, "how", "my") or bool(_WHAT_TO_DO.search(self.text))
        return asks_how or self.is_complaint

    @property
    def may_ask_for_help(self) -> bool:
        spans = [s for s in self.spans if not (self.is_complaint and s.text in _SUCH)]
        has_goods = self.situation.subject != "nothing" or any(span.is_kind for span in spans)
        if has_goods and any_has(spans, *_SHOPPING):
            return False
        if all(mention.is_setting for mention in mentions_in(reworded(self.text))):
            return False
        asks_which = any(map(_asks_which_goods, self.clauses))
        if self.is_complaint:
            return not (asks_which or _WANTS_GOODS.search(self.text))
        return self.wants_help or not asks_which

    @property
    def cannot_be_a_write(self) -> bool:
        """With nothing shown or in the cart, "can I order from Norway?" is no checkout."""
        has_other_words = any(span.is_content and not span.is_relevant for span in self.spans)
        is_first = self.situation.subject == "nothing"
        return is_first and has_other_words and all(c.verb != "add" for c in self.clauses)

    @property
    def has_a_request(self) -> bool:
        return any(map(self._is_request, self.clauses))

    @property
    def beside_requests(self) -> str:
        return _text_of([clause for clause in self.clauses if not self._is_request(clause)])

    def _names_a_service(self, text: str) -> bool:
        """Where a shop sells a pet carrier or a signature blend, those words are about goods."""
        services = (mention.text for mention in mentions_in(reworded(text)) if mention.services)
        return not all(map(self.situation.vocabulary.in_a_title, services))

    def _is_request(self, clause: Clause) -> bool:
        """Whether the clause asks for goods, or for something to be done."""
        text, has_kind = _text_of([clause]), any(span.is_kind for span in clause.spans)
        if clause.mood == "question":
            is_any = clause.verb == "find" or clause.spans[0].text == "有"
            asks_how = clause.has("how") or _WHAT_TO_DO.search(text)
            return is_any and has_kind and not (asks_how or self._names_a_service(text))
        is_told = clause.has("past") or (clause.has("my") and _tells_of_trouble(text))
        if clause.mood != "command" or is_told or self._is_part_of_the_story(clause):
            return False
        if clause.verb in (None, "find", "want"):
            is_wanted = clause.verb == "find" or not (_is_owned(clause.spans) or clause.has("to"))
            is_alone = len(self.clauses) == 1 and not self.is_question
            return has_kind and is_wanted and bool(clause.verb or is_alone)
        if is_placed(clause.spans) or clause.names_cart or clause.has_name:
            return True
        if self._names_a_service(text):
            return clause.verb == "change" and self.situation.has_lines and not clause.has("my")
        return self.situation.subject != "nothing" or clause.verb in ("add", "checkout", "compare")

    def _is_part_of_the_story(self, clause: Clause) -> bool:
        """With nothing at hand to act on, "I wanted blue" in a complaint orders nothing."""
        is_for_help = self.is_complaint or (self.names_a_service and self.is_question)
        is_idle = self.situation.subject == "nothing" and not (clause.names_cart or clause.has_name)
        is_plain_request = clause.verb == "find" or _WANTS_GOODS.search(self.text)
        is_past = self.is_complaint or clause.verb != "want" or _is_owned(clause.spans)
        return is_for_help and is_idle and is_past and not is_plain_request and clause.verb != "add"


def _asks(clause: Clause) -> bool:
    """A question with an "if" in it has the mood of a supposition."""
    is_supposed = clause.mood == "hypothetical" and clause.verb != "add"
    is_marked = opens_question(clause.spans) or clause.has("question_mark")
    return clause.mood == "question" or (is_marked and (is_supposed or clause.has("question_mark")))


def _tells_of_trouble(text: str) -> bool:
    return any(mention.is_trouble for mention in mentions_in(reworded(text)))


def _is_owned(spans: Sequence[Span]) -> bool:
    """Whether the shopper speaks of something that they have, not of something to find."""
    return any_has(spans, "my", "the", "it", "past") or any("了" in span.text for span in spans)


def _asks_which_goods(clause: Clause) -> bool:
    """As in "which hiking boots come in 45?", but not "which size of boot?"."""
    for index, span in enumerate(clause.spans):
        if span.has("which_one") or span.text in _WHICH:
            for word in clause.spans[index + 1 :]:
                if word.is_kind or not word.is_content:
                    return word.is_kind
    return False


def _text_of(clauses: Sequence[Clause]) -> str:
    return text_of(span for clause in clauses for span in clause.spans)
