"""Reads the answer to a question on sizes and colours, from a form or from text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from agent_graph.acts import Choice, EditCart
from agent_graph.questions import OpenItem, WhichOption
from agent_graph.roles import Roles
from agent_graph.understanding.picks import Pick, at_position, is_value, score
from agent_graph.understanding.reader import Message
from agent_graph.understanding.slots.answers import NOT_IN_AN_ANSWER, leaves_it_open, picked
from agent_graph.understanding.slots.choices import option_at, size_at, size_choice
from agent_graph.understanding.slots.clauses import split_clauses
from agent_graph.understanding.slots.references import references_in, take_measures
from agent_graph.understanding.slots.spans import Span, value_of
from agent_graph.understanding.slots.tagger import spans_of
from agent_graph.understanding.slots.terms import with_decimal_halves
from shop.catalog.products import Product
from shop.search.conditions import option_name
from shop.text.atoms import key_of
from shop.text.spans import any_has, at

_NO_ANSWER: Roles = (
    "asks_anywhere", "question_particle", "if", "too", "not_after", "bound", "bound_after",
    "currency",
)  # fmt: skip
_LEAVE_OUT: Roles = ("forget", "skip", "retract", "not", "dont", "not_after")


@dataclass
class _Phrase:
    """What is said of one item: "medium for the sweater"."""

    spans: list[Span] = field(default_factory=list)
    items: list[OpenItem] = field(default_factory=list)  # that it names


def fill_in(question: WhichOption, message: Message, products: Sequence[Product]) -> bool:
    """Notes the answers in the question's act. Returns False if the message gives none."""
    form = _Form(question, products)
    if message.fields is not None:
        for item in question.items:
            for name in item.options:
                if label := message.fields.get(item.field_name(name)):
                    form.note(item, Choice(name=name, values=[form.value_of(item, name, label)]))
        return True
    return form.read(message)


class _Form:
    def __init__(self, question: WhichOption, products: Sequence[Product]) -> None:
        self._question, self._items = question, question.items
        self._products = {product.id: product for product in products}
        self._filled: list[tuple[OpenItem, str]] = []
        self._last_named: list[OpenItem] = []
        self._has_answer = False

    def note(self, item: OpenItem, choice: Choice) -> None:
        act, name = self._question.act, option_name(choice.name)
        answers = act.references[item.slot].answers.setdefault(item.product_id, [])
        answers[:] = [*(old for old in answers if option_name(old.name) != name), choice]
        self._filled.append((item, name))
        self._has_answer = True
        if isinstance(act, EditCart) and [edit.verb for edit in act.edits] == ["add"]:
            act.asks_first = False  # choosing a size for the one product says yes to adding it

    def value_of(self, item: OpenItem, name: str, label: str) -> str:
        """A label is in the shopper's language, and a value in the catalogue's."""
        prompt, values = self._question.prompt, item.options[name]
        labels = next((f.options for f in prompt.fields if f.name == item.field_name(name)), None)
        pairs = zip(prompt.options if labels is None else labels, values, strict=True)
        return next((value for shown, value in pairs if key_of(shown) == key_of(label)), label)

    def read(self, message: Message) -> bool:
        spans, first = message.spans, self._items[0]
        name, values = next(iter(first.options.items()))
        if (value := self.value_of(first, name, message.text)) in values:
            self._place(Choice(name=name, values=[value]), _Phrase(), is_alone=True)
            return True
        if (text := with_decimal_halves(message.text)) != message.text:
            spans = spans_of(text, message.situation.vocabulary)
        verbs = {clause.verb for clause in split_clauses(spans)} - {"checkout"}
        if verbs.intersection(NOT_IN_AN_ANSWER) or any(map(self._is_other_goods, spans)):
            return False
        said = [(phrase, list(self._choices(phrase))) for phrase in self._phrases(spans)]
        is_alone = sum(len(choices) for _, choices in said) == 1
        for phrase, choices in said:
            if any_has(phrase.spans, "no", "retract", "actually") and not phrase.items:
                del self._filled[-1:]  # "M, no, L" fills the same field again
            for choice in choices:
                self._place(choice, phrase, is_alone=is_alone)
        if (
            not self._has_answer
            and len(references := picked(spans, numbers_are_positions=False)) == 1
        ):
            is_place = not references[0].words and len(self._items) == 1
            for value in at_position(values, references[0].position or 0) if is_place else []:
                self.note(first, Choice(name=name, values=[value]))  # "the second"
        unwanted = (p for p, choices in said if not choices and any_has(p.spans, *_LEAVE_OUT))
        items = [item for p in unwanted if self._is_terse(p.spans) for item in p.items]
        return self._leave_out(items) or self._has_answer

    def _leave_out(self, items: Sequence[OpenItem]) -> bool:
        """As in "M, and forget the boots". Returns whether that leaves less, but something."""
        act = self._question.act
        if not isinstance(act, EditCart):
            return False
        gone = [act.references[item.slot] for item in items]
        kept = [e for e in act.edits if not any(e.item is r and r.how_many == "one" for r in gone)]
        if is_fewer := 0 < len(kept) < len(act.edits):
            act.edits = kept
        return is_fewer

    def _is_other_goods(self, span: Span) -> bool:
        is_goods = span.is_kind or span.is_name
        return is_goods and not (self._named_by(span) or self._offered(span) or option_at(span))

    def _offered(self, span: Span) -> Choice | None:
        """The value that is spelt just so, such as "Regular" or "32C"."""
        options = (option for item in self._items for option in item.options.items())
        spelt = ((name, v) for name, values in options for v in values if key_of(v) == span.key)
        return next((Choice(name=name, values=[value]) for name, value in spelt), None)

    def _named_by(self, span: Span) -> list[OpenItem]:
        if span.has("position") and len(self._items) > 1:
            place, references = (
                int(value_of([span], "position") or 0),
                self._question.act.references,
            )
            listed = [item for item in self._items if references[item.slot].position == place]
            return listed or at_position(self._items, place)
        names = [r for r in references_in([span]) if r.words or r.product_ids]
        return [
            item
            for item in (self._items if span.is_relevant and names else [])
            if (product := self._products.get(item.product_id))
            and score(Pick(product), names[0]) is not None
        ]

    def _phrases(self, spans: Sequence[Span]) -> list[_Phrase]:
        """Cuts at commas and "and", and between two items' names."""
        phrases, name_comes_last, named_at = [_Phrase()], False, 0
        for span in spans:
            phrase, named = phrases[-1], self._named_by(span)
            denies_the_next = span.has("not", "dont") and not span.has("not_after")
            if span.text == "," or span.has("and", "then", "but", "stop") or denies_the_next:
                phrases.append(_Phrase([span]))
                continue
            if named and not phrase.items:
                name_comes_last, phrase.items = any(self._choices(phrase)), named
            elif shared := [item for item in named if item in phrase.items]:
                phrase.items = shared
            elif named:
                cut = named_at if name_comes_last else len(phrase.spans)
                phrases.append(_Phrase(phrase.spans[cut:], named))
                del phrase.spans[cut:]
            phrases[-1].spans.append(span)
            named_at = len(phrases[-1].spans) if named else named_at
        return phrases

    def _is_terse(self, spans: Sequence[Span]) -> bool:
        """Whether all its words are about the form. Only then is a number likely to be a size."""
        words = (span for span in spans if span.is_content)
        return all(option_at(word) or self._offered(word) or self._named_by(word) for word in words)

    def _choices(self, phrase: _Phrase) -> Iterator[Choice]:
        own = [span for span in phrase.spans if span.shape != "mark" or span.has("currency")]
        own = [span for span in own if not (span.has("and") or self._named_by(span))]
        is_question = any_has(own[:1], "asks") and not any_has(own, "can")
        if is_question or any_has(own[:1], "not", "dont") or any_has(own, "or", *_NO_ANSWER):
            return
        if leaves_it_open([span for span in own if not span.has("for", "the")]):
            asked = (name for item in phrase.items or self._items for name in item.options)
            names = (name for name in asked if option_name(name) != "size")
            yield from (Choice(name=name, values=[]) for name in names)  # a size is never guessed
        measures, own = take_measures(own)
        is_terse = self._is_terse(own)
        yield from measures if is_terse else ()
        for index, span in enumerate(own):
            before, after = at(own, index - 1), at(own, index + 1)
            if size := size_at(own, index):
                yield size_choice(size)
            elif span.number is None:
                yield from filter(None, [self._offered(span) or option_at(span)])
            elif is_terse and not (span.has("one", "position") or before.has("position_before")):
                is_count = after.has("counter", "of") or before.has("times")
                yield Choice(name="quantity" if is_count else "", values=[f"{span.number:f}"])

    def _place(self, choice: Choice, phrase: _Phrase, *, is_alone: bool) -> None:
        """Gives a value to the first empty field that offers it, or else that is of its kind."""
        # In "the coat in M, black", the colour is the coat's.
        self._last_named = phrase.items or self._last_named
        items = phrase.items or sorted(self._items, key=lambda item: item not in self._last_named)
        alike = [(i, name) for i in items for name in i.options if _is_alike(choice, name, i)]
        empty = [
            (item, name) for item, name in alike if (item, option_name(name)) not in self._filled
        ]
        offering = [
            (item, name)
            for item, name in empty
            if any(is_value(name, value, choice) for value in item.options[name])
        ]
        if choice.name == "quantity" or not (choice.name or alike):
            if any_has(phrase.spans, "in", "counter", "of", "times") or phrase.items:
                self._count(items[0], choice.values[0])  # "two in M"
            return
        last = self._filled[-1][0] if self._filled and not phrase.items else items[0]
        # With no field for it, it changes an earlier choice: "L, but in black".
        (first, option), *others = offering or empty or alike[-1:] or [(last, choice.name)]
        is_for_all = any_has(phrase.spans, "both", "all", "each")
        # "Add both" is one reference, and takes one answer.
        also = [
            i
            for i, n in others
            if n == option and (is_for_all or (is_alone and i.slot == first.slot))
        ]
        for item in (first, *also):
            self.note(item, Choice(name=option, values=choice.values))

    def _count(self, item: OpenItem, number: str) -> None:
        act = self._question.act
        for edit in act.edits if isinstance(act, EditCart) and number.isdecimal() else []:
            if edit.item is act.references[item.slot] and int(number):
                edit.quantity, edit.may_be_size = int(number), False


def _is_alike(choice: Choice, name: str, item: OpenItem) -> bool:
    """Whether a value can be meant for this option, as 39 is among 6, 7 and 8."""
    values = item.options[name]
    if option_name(choice.name) == option_name(name):
        return True
    is_number = not choice.name and any(value[:1].isdigit() for value in values)
    return is_number or any(is_value(name, value, choice) for value in values)
