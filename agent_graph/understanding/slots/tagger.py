"""Cuts a message into spans, and tags each from the grammar, the glossary and the catalogue."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from itertools import accumulate, pairwise
from typing import TypeVar

from agent_graph.language import grammar, languages, languages_of, number_reader
from agent_graph.understanding.slots.homonyms import settle_homonyms
from agent_graph.understanding.slots.spans import Span
from shop.search.codes import CodeMatch
from shop.search.vocabulary import Vocabulary
from shop.text.atoms import Atom, atomise, key_of, normalise
from shop.text.codes import as_ascii
from shop.text.dictionaries import english_glosses
from shop.text.glossary import glossary
from shop.text.ingredients.families import ingredients
from shop.text.phrases import Cut
from shop.text.spans import Code, Name, tokenise
from shop.text.spelling import Speller

Result = TypeVar("Result")

SHORT_MESSAGE = 120  # characters; a longer one can take more than a few milliseconds
LONGEST_DICTIONARY_WORD = 5  # Chinese characters
LONGEST_QUANTITY = 4  # atoms of a number before its unit
MOST_STRAYS = 20
MOST_ATOMS = 2000  # a message's limit in characters; normalising can make four words of one
_TIMES = re.compile(r"(?<![A-Za-z0-9])x(?=\d)")  # "x4" is a quantity, and "X4" a model
_PAUSE = re.compile(r"(?<=[\u4e00-\u9fff]) +(?=[\u4e00-\u9fff])")  # Chinese types it for a comma


@cache
def _speller() -> Speller:
    names = (
        name
        for each in ingredients().values()
        for name in (*each.names, *each.implied_by, *each.on_labels)
    )
    return Speller([*grammar(), *names])


async def offload_if_long(message: str, step: Callable[[], Result]) -> Result:
    """Runs a step of reading a long message in a thread, so that other turns go on."""
    return step() if len(message) <= SHORT_MESSAGE else await asyncio.to_thread(step)


def spans_of(message: str, vocabulary: Vocabulary, codes: Sequence[CodeMatch] = ()) -> list[Span]:
    """Each of the `codes` is one span, as it was typed, so it is neither corrected nor a number."""
    spans: list[Span] = []
    plain, done = as_ascii(message), 0
    for code in codes:
        # The message may be only a part of the one in which the codes were found.
        written = re.escape(code.candidate.label + code.candidate.text)
        if found := re.compile(rf"(?<![A-Za-z0-9]){written}(?![A-Za-z0-9])").search(plain, done):
            spans += [*_tag(message[done : found.start()], vocabulary), _code_span(code)]
            done = found.end()
    spans += _tag(message[done:], vocabulary)
    settle_homonyms(spans, message, vocabulary)
    return spans


def _code_span(match: CodeMatch) -> Span:
    """Like a title that is typed in full, it names products."""
    typed, owners = match.candidate.text, match.owners.get(match.grade, [])
    word = Span(typed.lower(), key_of(typed), "word", in_facts=True, in_title=True)
    if match.only_describes:
        return word
    names = [Name("title", owner.title, owner.product_id) for owner in owners]
    return replace(word, names=names, parts=[word], code=Code(typed, owners, match.is_whole))


def _tag(message: str, vocabulary: Vocabulary) -> list[Span]:
    text = normalise(_PAUSE.sub("，", _TIMES.sub("x ", message)))
    text = _speller().add_missing_spaces(text, vocabulary)
    atoms = _speller().correct_words(atomise(text)[:MOST_ATOMS], vocabulary)
    spans = _Tagger(text, atoms, vocabulary).spans()
    strays = [start for (start, _), span in _with_cuts(spans) if span.is_stray]
    # The wrong character may be the stray one, or a neighbour that is a word by itself.
    suspects = [index + side for index in strays[:MOST_STRAYS] for side in (0, 1, -1)]
    corrected = _speller().correct_characters(atoms, suspects)
    return spans if corrected == atoms else _Tagger(text, corrected, vocabulary).spans()


def language_of(spans: Sequence[Span]) -> str | None:
    """Judged by the function words, since product words can be in any. None if nothing tells."""
    words = [span for span in spans if not (span.has("size") or span.code or span.shape == "mark")]
    listed_in = (languages_of(span.text) for span in words)
    votes = Counter(found[0].code for found in listed_in if len(found) == 1)
    for code, language in languages().items():
        # The Latin script decides nothing alone: brands and sizes are written in it everywhere.
        written = sum(bool(language.script.search(span.text)) for span in words)
        if written and not language.script.search("a"):
            votes[code] += 1 + written // 2
        elif written and any(span.concepts for span in words) and len(words) == written:
            votes[code] += 1
    return max(sorted(votes, reverse=True), key=lambda code: votes[code], default=None)


@dataclass
class _Tagger:
    text: str
    atoms: Sequence[Atom]
    vocabulary: Vocabulary
    finds_titles: bool = True

    def spans(self) -> list[Span]:
        finders = glossary().concepts.find, self._known_phrases
        found = tokenise(self.text, grammar(), *finders, numbers=number_reader(), atoms=self.atoms)
        spans: list[Span] = []
        for (start, end), span in _with_cuts(found):
            self._look_up(span, start, end)
            if spans and self._form_a_word(spans[-1], span):
                key = f"{spans.pop().key} {span.key}"
                spans.append(Span(key, key, "han", content_roles=grammar().content_roles))
                self._look_up(spans[-1], start - 1, end)
            else:
                spans.append(span)
        return spans

    def _form_a_word(self, first: Span, second: Span) -> bool:
        """Whether characters that the segmenter left apart are a word in this shop, as 绿泥 is."""
        if not (first.is_stray or second.is_stray) or not (first.is_content and second.is_content):
            return False
        word = first.text + second.text
        is_pair = len(word) == 2 and first.shape == second.shape
        return is_pair and (
            self.vocabulary.in_a_title(word) or bool(self.vocabulary.translations(word))
        )

    def _known_phrases(self, keys: Sequence[str]) -> Iterator[Cut]:
        yield from (cut for cut in glossary().units.find(keys) if self._follows_a_number(cut[0]))
        for start, end in self.vocabulary.phrases.find(keys):
            if self._names(" ".join(keys[start:end]), start, end):
                yield start, end
        for start in (index for index, atom in enumerate(self.atoms) if atom.shape == "han"):
            for end in range(start + 3, min(start + LONGEST_DICTIONARY_WORD, len(keys)) + 1):
                word = "".join(atom.text for atom in self.atoms[start:end])
                if any(map(self.vocabulary.in_a_title, english_glosses(word))):
                    yield start, end  # 啤酒花 is hops, not beer flowers

    def _follows_a_number(self, index: int) -> bool:
        starts = range(max(index - LONGEST_QUANTITY, 0), index)
        return any(index in dict(number_reader().numbers_at(self.atoms, at)) for at in starts)

    def _names(self, key: str, start: int, end: int) -> list[Name]:
        names = self.vocabulary.phrases[key]
        if not any(glossary().concept(atom.key, "good") for atom in self.atoms[end : end + 1]):
            names = [n._replace(role="title") if n.role == "short_title" else n for n in names]
        names = [name for name in names if name.role != "short_title"]
        # A value such as "No sugar" or "Laptop Sleeve" must not hide a negation or goods.
        negates = any(grammar().has(atom.text, "not", "free_of") for atom in self.atoms[start:end])
        last = self.atoms[end - 1]
        hides_words = (
            end - start > 1
            and last.shape == "word"
            and (negates or glossary().concept(last.key, "good"))
        )
        allowed = {"title": self.finds_titles, "brand": True, "gloss": True}
        return [name for name in names if allowed.get(name.role, not hides_words)]

    def _look_up(self, span: Span, start: int, end: int) -> None:
        """Adds what the catalogue knows of the span."""
        atoms = self.atoms[start:end]
        span.text, span.names = _spelling(atoms), self._names(span.key, start, end)
        if span.has("banknote"):  # "a tenner"
            span.number = Decimal(span.roles["banknote"])
        if span.named("title") and len(atoms) > 1 and not span.roles and not span.concepts:
            span.parts = _Tagger(self.text, atoms, self.vocabulary, finds_titles=False).spans()
        elif span.shape == "han" and span.is_content and not span.concepts:
            self._translate(span)
        elif span.concepts or span.named("gloss"):
            span.translations = [name.label for name in span.named("gloss")]
            wordings = [*glossary().wordings(span.text), *span.translations]
            span.names = [n for word in wordings for n in self.vocabulary.phrases[key_of(word)]]
        if span.shape != "mark" and (not span.roles or span.is_content):
            wordings = [span.text, *(span.translations if len(span.text) > 1 else [])]
            span.in_facts = any(map(self.vocabulary.in_facts, wordings))
            span.in_title = self.vocabulary.in_a_title(span.text)
            span.in_prose = any(map(self.vocabulary.uses, wordings)) and len(span.text) > 1

    def _translate(self, span: Span) -> None:
        span.translations = self.vocabulary.translations(span.text)
        if len(span.text) > 1:
            keys = [key_of(word) for word in span.translations]
            span.concepts = [concept for key in keys[:1] for concept in glossary().concepts[key]]
            span.names = [*span.names, *(n for key in keys for n in self.vocabulary.phrases[key])]
            span.names += [
                n for key in keys[:1] for n in self.vocabulary.named(key.split()[-1], "noun")
            ]


def _with_cuts(spans: Sequence[Span]) -> Iterator[tuple[Cut, Span]]:
    ends = accumulate(len(span.key.split()) for span in spans)
    return zip(pairwise([0, *ends]), spans, strict=True)


def _spelling(atoms: Sequence[Atom]) -> str:
    """With its corrections, and with spaces for hyphens."""
    gaps = (" " if a.end < b.start else "" for a, b in pairwise(atoms))
    return atoms[0].text + "".join(gap + a.text for gap, a in zip(gaps, atoms[1:], strict=True))
