"""Maps a text's words to concepts, so that synonyms and translations match each other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from shop.documents.thesaurus import COUNTRY, stems_of, thesaurus
from shop.text.atoms import atomise, has_han, normalise
from shop.text.dictionaries import english_glosses
from shop.text.glossary import glossary
from shop.text.segments import segment
from shop.text.terms import stem, terms_of
from shop.text.words import words_of

IDEA = "@"  # turns the name of a thesaurus idea into an index term
MOST_GLOSSES = 3
# What a wider kind of goods, or a dictionary translation, counts for beside the word itself.
WIDER_WEIGHT, GLOSS_WEIGHT = 0.85, 0.7


@dataclass(frozen=True)
class Mention:
    text: str
    english: str
    own: Sequence[str]  # its terms, as the products' index would count them
    ideas: Sequence[str] = ()  # its entries in the thesaurus and the glossary
    related: dict[str, float] = field(default_factory=dict)
    services: Sequence[str] = ()  # the shop's services that it names, such as returns
    goods: Sequence[str] = ()  # the kind of product that it names, and the wider kinds
    is_trouble: bool = False  # it names a problem, such as damage
    is_setting: bool = False  # background, such as a number, and not what is asked about

    @property
    def terms(self) -> dict[str, float]:
        return self.related | dict.fromkeys([*self.own, *(IDEA + i for i in self.ideas)], 1.0)


@lru_cache(maxsize=2048)
def mentions_in(text: str) -> Sequence[Mention]:
    plain, known, concepts = normalise(text), thesaurus(), glossary().concepts
    atoms = atomise(plain)
    stems, keys = stems_of(atoms), [atom.key for atom in atoms]
    phrases = [*known.ideas.find(stems), *known.idle.find(stems), *concepts.find(keys)]
    found = (
        _mention(
            plain[atoms[start].start : atoms[end - 1].end],
            " ".join(stems[start:end]),
            " ".join(keys[start:end]),
        )
        for start, end in segment(atoms, phrases)
    )
    return [mention for mention in found if mention.terms]


def in_english(text: str) -> str:
    """A word-for-word translation, which is enough for a model that reads only English."""
    if not has_han(text):
        services = (name for m in mentions_in(text) for name in m.services)
        return " ".join([text, *dict.fromkeys(n for n in services if stem(n) not in text.lower())])
    return " ".join(dict.fromkeys(filter(None, (m.english for m in mentions_in(text)))))


@lru_cache(maxsize=32768)
def _mention(text: str, stems: str, key: str) -> Mention:
    known = thesaurus()
    ideas, concept = list(known.ideas[stems]), glossary().concept(key)
    if known.idle[stems] and (not ideas or text in ("us", "use", "using")):
        return Mention(text, "", ())
    own = [term.removeprefix("-") for term in terms_of(words_of(text))]
    goods = concept.lineage() if concept and concept.role == "good" else []
    goods += [known.wider[kind] for kind in goods if kind in known.wider]
    ideas += [concept.name] if concept and concept.name not in ideas else []
    is_a_country = not known.countries.isdisjoint(ideas)
    related = {IDEA + kind: WIDER_WEIGHT for kind in goods + [COUNTRY] * is_a_country}
    glosses = []
    if has_han(text):
        is_defined = known.ideas[stems] or not own
        glosses = ideas + ([] if is_defined else english_glosses(text)[:MOST_GLOSSES])
        glossed = [mention for gloss in glosses for mention in mentions_in(gloss)]
        related = {term: GLOSS_WEIGHT for mention in glossed for term in mention.own} | related
        goods += [kind for mention in glossed if goods for kind in mention.goods]
    return Mention(
        text,
        english=next(iter(glosses), "") if has_han(text) else text,
        own=[] if " " in text and ideas else own,  # "take back" is not about taking
        ideas=ideas,
        related=related,
        services=known.services[stems],
        goods=goods,
        is_trouble=bool(known.troubles[stems]),
        is_setting=text[0].isdigit() or {*(ideas or [text])} <= known.setting,
    )
