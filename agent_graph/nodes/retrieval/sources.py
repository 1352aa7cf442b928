"""Where a question's answer is: "in small?" is for the stock, "does it run small?" is not."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from agent_graph.acts import Ask, Choice
from agent_graph.understanding.picks import option_for
from agent_graph.understanding.slots.choices import option_at, size_at
from agent_graph.understanding.slots.spans import Span
from agent_graph.understanding.slots.tagger import spans_of
from shop.answers.aspects import aspects_asked
from shop.answers.options import asks_only_for_options, options_asked
from shop.answers.overlap import keywords
from shop.answers.phrases import has_phrase, listed
from shop.answers.questions import asking_part
from shop.answers.verdicts import subject_words
from shop.catalog.products import Product
from shop.search.conditions import option_name
from shop.search.criteria import Criterion
from shop.search.vocabulary import Vocabulary
from shop.text.spans import at

# The catalogue has prices, stock and ratings. With "either", it answers if the listing does not.
Source = Literal["overview", "catalogue", "either", "listing"]

_CLAUSE_END = re.compile(r"[,;!?，。；！？]|\.(?!\d)")
_THE_IT = re.compile(r"\bthe it\b")  # "it" has taken the place of a name


def choices_in(act: Ask) -> list[Choice]:
    """Not those that the shopper rules out: "not black" does not ask for black."""
    options = (c for c in act.about if c.facet == "option" and not c.excluded)
    return [Choice(name=option.name, values=option.values) for option in options]


def _subjects(act: Ask) -> list[str]:
    return [c.label or c.values[0] for c in act.about if c.values and c.facet != "option"]


def question_of(act: Ask) -> str:
    """A language model gives only the words that were asked about."""
    return _THE_IT.sub("it", act.question) or " ".join(_subjects(act))


def options_in(act: Ask, product: Product) -> list[str]:
    """The options whose values it asks for, by the merchant's names."""
    names = [name for name in product.options if option_name(name) in act.topics]
    chosen = {option_for(product, choice) for choice in choices_in(act)}
    names += options_asked(asking_part(question_of(act)), product)
    return [name for name in dict.fromkeys(names) if name not in chosen]


def source_for(act: Ask, products: Sequence[Product], vocabulary: Vocabulary) -> Source:
    question, subjects = asking_part(question_of(act)), _subjects(act)
    titles = " | ".join(title for p in products for title in (p.title, *p.titles.values()))
    subjects = [subject for subject in subjects if not has_phrase(titles, [subject])]
    if not has_phrase(question, listed("advice")) and all(
        options_in(act, p) and asks_only_for_options(question, p) for p in products
    ):
        return "catalogue"
    if not (act.topics or choices_in(act)):
        is_general = not subjects and has_phrase(question, listed("overview"))
        is_empty = not (keywords(question) or aspects_asked(question))
        return "overview" if is_general or is_empty else "listing"
    if not question:
        return "catalogue"
    is_offered = has_phrase(question, listed("offered"))
    if any(_is_plain(clause, titles, vocabulary) for clause in _CLAUSE_END.split(question)):
        # Without options, a size or a colour is for the listing to tell: "what size is it?".
        if any(p.options for p in products) or not {"size", "color"}.issuperset(act.topics):
            return "catalogue"
        return "either" if is_offered else "listing"
    is_offered &= bool(choices_in(act))
    is_likely = not subjects and (is_offered or bool({"stock", "complaints"} & set(act.topics)))
    is_likely |= _may_ask_the_price(spans_of(question, vocabulary))
    return "either" if is_likely and not aspects_asked(question) else "listing"


def _may_ask_the_price(spans: Sequence[Span]) -> bool:
    """True for "how much would that be?", and not for "how much sugar?"."""
    asking = (i for i, span in enumerate(spans) if span.roles.get("topic") == "price")
    return any(not at(spans, index + 1).is_content for index in asking)


def overlooked_options(act: Ask, vocabulary: Vocabulary) -> list[Criterion]:
    """An option that is also a kind of goods was read as that: "does it come in cream?"."""
    return [
        Criterion(facet="option", name=name.owner, values=[name.label], label=span.text)
        for span in _options_like_goods(spans_of(act.question, vocabulary))
        for name in span.named("option")[:1]
    ]


def _options_like_goods(spans: Sequence[Span]) -> list[Span]:
    offered = (span for before, span in pairwise(spans) if has_phrase(before.text, ["in"]))
    return [span for span in offered if span.is_kind and span.named("option")]


def _is_plain(clause: str, titles: str, vocabulary: Vocabulary) -> bool:
    """Whether it speaks of a topic or an option, and of nothing else."""
    spans = spans_of(clause, vocabulary)
    topics = [span.roles["topic"] for span in spans if span.has("topic")]
    options = [span for i, span in enumerate(spans) if size_at(spans, i) or option_at(span)]
    options += _options_like_goods(spans)
    if aspects_asked(clause) and topics.count("stock") < 2:  # "how many" and "left"
        return False
    is_adjective = any(span.has("also_a_noun") for span in options)  # "is it small?"
    if not topics and (not options or (is_adjective and not has_phrase(clause, listed("offered")))):
        return False
    known = [span.text for span in spans if span.has("topic", "facet") or span in options]
    others = (word for word in subject_words(clause) if word.shape != "number")
    return all(has_phrase(" | ".join([titles, *known]), [word.text]) for word in others)
