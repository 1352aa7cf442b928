"""Cuts a message into spans, and tags each from the grammar, the glossary and the catalogue."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import pairwise

from agent_graph.language import Sense, grammar, languages
from agent_graph.understanding.slots.numbers import Number, numbers_at
from agent_graph.understanding.slots.spans import Span
from shop.search.spelling import Speller, mend_character
from shop.search.vocabulary import Name, Vocabulary
from shop.text.atoms import Atom, atomise, key_of, normalise
from shop.text.dictionaries import english_glosses
from shop.text.glossary import glossary
from shop.text.segments import segment

LONGEST_HEADWORD = 5
MOST_STRAYS = 20
MOST_ATOMS = 2000  # as many as a message has characters, one of which can unfold to four words
_TIMES = re.compile(r"(?<![A-Za-z0-9])x(?=\d)")  # "x4" is a quantity, and "X4" a model


@cache
def _speller() -> Speller:
    return Speller(grammar())


def tag(message: str, vocabulary: Vocabulary) -> list[Span]:
    atoms = atomise(normalise(_TIMES.sub("x ", message)))[:MOST_ATOMS]
    atoms = _speller().mend(atoms, vocabulary)
    spans = _Tagger(atoms, vocabulary).spans()
    strays = [cut.start for cut, span in spans if span.is_stray]
    # The wrong character may be the stray one, or a neighbour that is a word by itself.
    suspects = [index + side for index in strays[:MOST_STRAYS] for side in (0, 1, -1)]
    mended = {
        i: atom for i in suspects if 0 <= i < len(atoms) and (atom := mend_character(atoms, i))
    }
    if mended:
        spans = _Tagger([mended.get(i, atom) for i, atom in enumerate(atoms)], vocabulary).spans()
    return [span for _, span in spans]


def language_of(spans: Sequence[Span]) -> str | None:
    """The language of the sentence's frame. Product words can be in any."""
    frame = [span for span in spans if not span.has("size") and span.shape != "mark"]
    votes = Counter(code for span in frame for code in span.languages if len(span.languages) == 1)
    for code, language in languages().items():
        # The Latin script decides nothing alone: brands and sizes are written in it everywhere.
        written = sum(bool(language.script.search(span.text)) for span in frame)
        if written and not language.script.search("a"):
            votes[code] += 1 + written // 2
        elif written and any(span.concepts for span in frame) and len(frame) == written:
            votes[code] += 1
    return max(sorted(votes, reverse=True), key=lambda code: votes[code], default=None)


class _Tagger:
    def __init__(self, atoms: Sequence[Atom], vocabulary: Vocabulary, titles: bool = True) -> None:
        self._atoms = atoms
        self._vocabulary = vocabulary
        self._titles = titles
        self._texts = [atom.text for atom in atoms]
        self._keys = [atom.key for atom in atoms]
        self._numbers: dict[tuple[int, int], Number] = {
            (start, end): number
            for start in range(len(atoms))
            for end, number in numbers_at(atoms, start)
        }
        self._number_ends: dict[int, list[int]] = {}
        for start, end in self._numbers:
            self._number_ends.setdefault(start, []).append(end)

    def spans(self) -> list[tuple[slice, Span]]:
        spans: list[tuple[slice, Span]] = []
        for cut in segment(self._atoms, self._known_ends):
            span = self._span(cut)
            if spans and self._make_a_word(spans[-1][1], span):
                cut = slice(spans.pop()[0].start, cut.stop)
                span = self._span(cut)
            spans.append((cut, span))
        return spans

    def _make_a_word(self, first: Span, second: Span) -> bool:
        """Whether characters that the segmenter left apart are a word in this shop, as 绿泥 is."""
        if not (first.is_stray or second.is_stray) or not (first.is_content and second.is_content):
            return False
        word = first.text + second.text
        is_pair = len(word) == 2 and first.shape == second.shape
        return is_pair and (
            self._vocabulary.in_a_title(word) or bool(self._vocabulary.translations(word))
        )

    def _known_ends(self, start: int) -> Iterator[int]:
        yield from grammar().ends(self._texts, start)
        yield from glossary().concepts.ends(self._keys, start)
        yield from self._number_ends.get(start, [])
        if any((before, start) in self._numbers for before in range(max(start - 4, 0), start)):
            yield from glossary().units.ends(self._keys, start)
        for end in self._vocabulary.phrases.ends(self._keys, start):
            if self._names(slice(start, end)):
                yield end
        if self._atoms[start].shape == "han":  # 啤酒花 is hops, not beer flowers
            for end in range(start + 3, min(start + LONGEST_HEADWORD, len(self._atoms)) + 1):
                if any(
                    map(
                        self._vocabulary.in_a_title,
                        english_glosses("".join(self._texts[start:end])),
                    )
                ):
                    yield end

    def _names(self, cut: slice) -> list[Name]:
        names = self._vocabulary.phrases[" ".join(self._keys[cut])]
        following = self._keys[cut.stop : cut.stop + 1]
        if not any(glossary().concept(key, "good") for key in following):
            names = [n._replace(role="title") if n.role == "short_title" else n for n in names]
        names = [name for name in names if name.role != "short_title"]
        # One value such as "No sugar" or "Laptop Sleeve" must not swallow words that have a job.
        senses = (sense.role for text in self._texts[cut] for sense in grammar()[text])
        last = self._atoms[cut.stop - 1]
        swallows = (
            cut.stop - cut.start > 1
            and last.shape == "word"
            and (not {"not", "free_of"}.isdisjoint(senses) or glossary().concept(last.key, "good"))
        )
        return [
            name
            for name in names
            if (
                self._titles
                if name.role == "title"
                else not swallows or name.role in ("brand", "gloss")
            )
        ]

    def _span(self, cut: slice) -> Span:
        atoms, key = self._atoms[cut], " ".join(self._keys[cut])
        senses = grammar()[" ".join(self._texts[cut])]
        # 万一 is "in case", not 11,000.
        number = None if senses and len(atoms) > 1 else self._numbers.get((cut.start, cut.stop))
        span = Span(
            text=_spelling(atoms),
            shape=next((atom.shape for atom in atoms if atom.shape != "mark"), "mark"),
            roles={sense.role: sense.value for sense in senses},
            languages=frozenset(sense.language for sense in senses),
            number=number.value if number else _banknote(senses),
            up_to=number.up_to if number else None,
            unit=next(iter(glossary().units[key]), None),
            concepts=glossary().concepts[key],
            names=self._names(cut),
        )
        if span.named("title") and len(atoms) > 1 and not senses and not span.concepts:
            span.parts = [s for _, s in _Tagger(atoms, self._vocabulary, titles=False).spans()]
        elif span.shape == "han" and span.is_content and not span.concepts:
            self._translate(span)
        elif span.concepts or span.named("gloss"):
            span.translations = [name.label for name in span.named("gloss")]
            wordings = [*glossary().wordings(span.text), *span.translations]
            span.names = [n for word in wordings for n in self._vocabulary.phrases[key_of(word)]]
        if span.shape != "mark" and (not senses or span.is_content):
            wordings = [span.text, *(span.translations if len(span.text) > 1 else [])]
            span.in_facts = any(map(self._vocabulary.in_facts, wordings))
            span.in_title = self._vocabulary.in_a_title(span.text)
            span.in_prose = any(map(self._vocabulary.uses, wordings)) and len(span.text) > 1
        return span

    def _translate(self, span: Span) -> None:
        span.translations = self._vocabulary.translations(span.text)
        if len(span.text) > 1:
            keys = [key_of(word) for word in span.translations]
            span.concepts = [concept for key in keys[:1] for concept in glossary().concepts[key]]
            span.names = [*span.names, *(n for key in keys for n in self._vocabulary.phrases[key])]
            span.names += [
                n for key in keys[:1] for n in self._vocabulary.named(key.split()[-1], "noun")
            ]


def _banknote(senses: Sequence[Sense]) -> Decimal | None:
    return next((Decimal(sense.value) for sense in senses if sense.role == "banknote"), None)


def _spelling(atoms: Sequence[Atom]) -> str:
    gaps = (" " if a.end < b.start else "" for a, b in pairwise(atoms))
    return atoms[0].text + "".join(gap + a.text for gap, a in zip(gaps, atoms[1:], strict=True))
