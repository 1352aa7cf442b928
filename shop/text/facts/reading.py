"""Reads the facts of a description, each with the sentence that states it."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

from shop.text.atoms import has_han
from shop.text.facts.cues import QuantityCue, cues, usual_name
from shop.text.facts.materials import composition, named_materials
from shop.text.glossary import glossary
from shop.text.quantities import NUMBER, Quantity, quantities_in
from shop.text.sentences import split_sentences

LONGEST_SENTENCE = 400  # characters; the rest of one is not read
LONGEST_VALUE = 120
MOST_SENTENCES = 80

_HAN = "\u3400-\u9fff"
_LABEL = rf"[A-Za-z][\w/®™'-]*(?: [\w/®™&'-]+){{0,3}}|[{_HAN}]{{1,6}}"
_LABELLED = re.compile(rf"[-*·\s]*({_LABEL}) ?[:：](?!//)\s*(\S.*)")
_NEXT_LABEL = re.compile(rf"[;|；] ?(?=(?:{_LABEL})[:：])|[，, ](?=[{_HAN}]{{1,6}}[:：])")
_CLAUSE_BREAK = re.compile(r"[;；，]|, | and | but ")
_DIGIT = re.compile("[0-9]")
_UNIT = r"""(?:mm|cm|m|inch(?:es)?|in\.?|ft|["”″]|''?|厘米|毫米|米|英寸)(?![a-wyz])"""
_SIDE = rf"(?:(?:\b[LWHD]|[长宽高深厚]) ?)?{NUMBER} ?(?:{_UNIT})?(?: ?[LWHD]\b)?"
_SIDES = re.compile(rf"(?<![0-9.]){_SIDE}(?: ?[x×*] ?{_SIDE}){{1,2}}", re.IGNORECASE)
_TIMES = re.compile(r"[x×*] ?[LWHD长宽高深厚]? ?[0-9]", re.IGNORECASE)
_HAS_UNIT = re.compile(rf"[0-9] ?{_UNIT}", re.IGNORECASE)
_HOLDS_SOMETHING = re.compile(
    r"\b(?:fits?|up to|pocket|sleeve|pack(?:s|ed)|fold(?:s|ed))\b|收纳|折叠"
)


class Fact(NamedTuple):
    name: str  # in English for the kinds that `cues.yaml` names; otherwise the listing's label
    value: str  # as the listing words it
    sentence: str


Reader = Callable[[str], Iterator[tuple[str, str]]]


@lru_cache(maxsize=1024)
def facts_in(description: str) -> dict[str, Fact]:
    """One fact of each `usual_name`: a labelled one, or else the first. Callers share the dict."""
    labelled: dict[str, Fact] = {}
    in_prose: dict[str, Fact] = {}
    loosely: dict[str, Fact] = {}
    for sentence in split_sentences(description)[:MOST_SENTENCES]:
        text = sentence[:LONGEST_SENTENCE]
        if pairs := list(_labelled(text)):
            for name, value in pairs:
                if 0 < len(value) <= LONGEST_VALUE:
                    labelled.setdefault(usual_name(name), Fact(name, value, sentence))
            # "Shell: 100% nylon" gives the material, but "Core: 700 g" is not the weight.
            readers: tuple[Reader, ...] = (_composition, _dimensions_of_the_whole)
        else:
            readers = (_composition, _dimensions, _quantities, _care, _origin, _warranty)
            if "material" not in loosely and (materials := named_materials(text)):
                loosely["material"] = Fact("material", materials, sentence)
        for name, value in (pair for read in readers for pair in read(text)):
            in_prose.setdefault(name, Fact(name, value, sentence))
    return loosely | in_prose | labelled


def capacity_in(title: str) -> Fact | None:
    """A title's "24L" is the capacity, whereas its "8 kg" may be a weight or a load."""
    found = (value for name, value in _quantities(title[:LONGEST_SENTENCE]) if name == "capacity")
    return next((Fact("capacity", value, title) for value in found), None)


def _labelled(sentence: str) -> Iterator[tuple[str, str]]:
    if ":" not in sentence and "：" not in sentence:
        return
    for part in _NEXT_LABEL.split(sentence):
        if line := _LABELLED.fullmatch(part):
            label, value, key = line[1], line[2].rstrip(".。；; "), usual_name(line[1])
            is_prose = glossary().markers.has(key.partition(" ")[0], "article", "demonstrative")
            if not (is_prose or key in cues().other_labels):
                is_known = key in cues().names.values()
                yield key if is_known else label.capitalize() if label.isupper() else label, value


def _composition(sentence: str) -> Iterator[tuple[str, str]]:
    if shares := composition(sentence):
        yield "material", shares


def _dimensions(sentence: str) -> Iterator[tuple[str, str]]:
    sides = _TIMES.search(sentence) and _SIDES.search(sentence)
    if sides and not _HOLDS_SOMETHING.search(sentence[: sides.start()].lower()):
        units, count = len(_HAS_UNIT.findall(sides[0])), len(_TIMES.findall(sides[0])) + 1
        # "2 x 30 mm beams" counts beams.
        is_a_count = count == 2 and units == 1 and re.match(r"[1-4] ?[x×*]", sides[0])
        if units and not is_a_count:
            yield "dimensions", sides[0].strip()


def _dimensions_of_the_whole(sentence: str) -> Iterator[tuple[str, str]]:
    if re.match(r"(?:\w+ ){0,2}size ?:|(?:尺寸|规格)[:：]", sentence, re.IGNORECASE):
        yield from _dimensions(sentence)


def _quantities(sentence: str) -> Iterator[tuple[str, str]]:
    for quantity in quantities_in(sentence) if _DIGIT.search(sentence) else ():
        for cue in cues().quantities:
            if cue.dimension == quantity.dimension and _states(sentence, quantity, cue):
                hedge = cues().patterns["approximately"].search(sentence, 0, quantity.start)
                yield cue.name, sentence[hedge.start() if hedge else quantity.start : quantity.end]


def _states(sentence: str, quantity: Quantity, cue: QuantityCue) -> bool:
    before, after = sentence[: quantity.start], sentence[quantity.end :]
    is_alone = not before and after in ("", ".")
    is_cued = cue.before.search(before) or cue.after.match(after)
    is_a_rate = after.lstrip().startswith("/")
    if is_a_rate or not (is_cued or (is_alone and cue.dimension == "mass")):
        return False
    return not cue.unless.search(_clause_at(sentence, quantity.start))


def _clause_at(sentence: str, place: int) -> str:
    breaks = list(_CLAUSE_BREAK.finditer(sentence))
    start = max((found.end() for found in breaks if found.end() <= place), default=0)
    end = min((found.start() for found in breaks if found.start() > place), default=len(sentence))
    return sentence[start:end]


def _care(sentence: str) -> Iterator[tuple[str, str]]:
    if found := cues().patterns["care"].search(sentence):
        is_all_care = found.start() < (3 if has_han(sentence) else 10)
        value = sentence if is_all_care else _clause_at(sentence, found.start())
        yield "care", value.rstrip(".。")


def _origin(sentence: str) -> Iterator[tuple[str, str]]:
    if not (found := cues().patterns["made_in"].search(sentence)):
        return
    if found["place_zh"]:
        yield "origin", found["place_zh"]
    words = found["place"] or found["country"] or ""
    first = words.partition(" ")[0]
    for place in (words, first, first.rstrip(".")):
        if place.lower() in cues().places:
            yield "origin", place


def _warranty(sentence: str) -> Iterator[tuple[str, str]]:
    if found := cues().patterns["warranty"].search(sentence):
        yield "warranty", found[0]
