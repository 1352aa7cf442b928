"""Whether a label has an ingredient, with the words that say so. It errs towards yes."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from shop.recommend.labels import Goods, Label, Statement, items_of
from shop.text.atoms import atomise, has_han, key_of, normalise
from shop.text.dictionaries import english_glosses, is_english_word
from shop.text.glossary import glossary
from shop.text.ingredients.families import Ingredient, ingredient_called, without_lookalikes
from shop.text.ingredients.patterns import has_wording, keys_of, pattern_of, wording
from shop.text.words import words_of

# "doubtful": it has what often comes with it. "absent": its list, if it needs one, lacks it.
# "claimed": it has no list, but says that it is free of it. "unknown": it has neither.
Verdict = Literal["contains", "may_contain", "doubtful", "absent", "claimed", "unknown"]

GLOSSES = 2  # English senses of a Chinese word that the glossary lacks


class Finding(NamedTuple):
    verdict: Verdict
    mention: str = ""  # what the listing has: "pecan", for nuts
    quote: str = ""  # the listing's words for it, or its claim to be free of it


class _Sought(NamedTuple):
    pattern: re.Pattern[str]
    ingredient: Ingredient
    is_doubtful: bool = False


def check(label: Label, name: str, *, is_allergy: bool = False) -> Finding:
    known = ingredient_called(name)
    ingredient = known or _unlisted(name)
    # Beside a full list, prose on a taste or a use does not count.
    is_listed = label.has_list and known is not None
    found = [
        finding
        for statement in label.statements
        for finding in _findings(statement, ingredient, label.goods, is_listed)
    ]
    claim = next((s.text for s in label.statements if _claims_absence(s, ingredient)), "")
    for verdict in ("contains", "may_contain", *([] if claim else ["doubtful"])):
        if finding := next((each for each in found if each.verdict == verdict), None):
            return finding
    if known:
        needs_list = any(_places(label.goods).intersection(m.found_in) for m in known.members)
    else:  # a list would tell of kiwi, but not of wool
        is_material = glossary().concept(key_of(name), "material")
        needs_list = is_allergy and not is_material
    if label.has_list or not (needs_list and label.needs_list):
        return Finding("absent", quote=claim)
    return Finding("claimed", quote=claim) if claim else Finding("unknown")


@lru_cache(maxsize=1024)
def _unlisted(name: str) -> Ingredient:
    """Anything else that a shopper may rule out, such as kiwi, leather or a hood."""
    words = glossary().wordings(name, covered=True)
    if words == [name] and has_han(name):
        words += english_glosses(name)[:GLOSSES]
    # One character, such as the 皮 of 皮肤, is a part of too many other words.
    names = [word.replace("*", "") for word in words if len(word) > 1 or word == name]
    return Ingredient(name, names, found_in=("food", "cosmetics", "other"))


def _findings(
    statement: Statement, ingredient: Ingredient, goods: Goods, is_listed: bool
) -> Iterator[Finding]:
    text, source = statement
    anything, sought = _sought(ingredient, goods)
    if source == "free_from" or not anything.search(keys_of(text)):
        return
    words = [(own, word.is_negated) for word in words_of(text) if (own := keys_of(word.text))]
    keys = " ".join(own for own, _ in words)
    affirmed = " ".join("#" * len(own) if is_negated else own for own, is_negated in words)
    traces, contains = wording("may_contain").search(keys), wording("contains").search(affirmed)
    for pattern, member, is_doubtful in sought:
        mentions = pattern.finditer(without_lookalikes(keys, member))
        if not (found := next((m for m in mentions if affirmed.startswith(m[0], m.start())), None)):
            continue
        is_declared = contains and contains.start() < found.start()
        # Other goods have only prose to tell what they are made of.
        is_idle = is_doubtful and (is_listed or "food" in member.found_in or goods == "cosmetics")
        if source == "prose" and (is_idle or (is_listed and not (traces or is_declared))):
            continue
        is_trace = source == "traces" or (
            traces and (traces.start() < found.start() or not (is_declared or source == "list"))
        )
        items = (i for i in items_of(text) if found[0] in without_lookalikes(keys_of(i), member))
        yield Finding(
            "doubtful" if is_doubtful else "may_contain" if is_trace else "contains",
            _mention(found[0], text, member, is_doubtful),
            next(items, text) if source == "list" and not is_trace else text,
        )


def _mention(keys: str, text: str, member: Ingredient, is_doubtful: bool) -> str:
    """In English where that is known, so that a reply can put it in any language."""
    if concept := glossary().concept(keys, "material"):
        return concept.name if has_han(keys) else keys
    if has_han(keys):
        return member.id if member.names and not is_doubtful else keys.replace(" ", "")
    written = {atom.key: atom.text for atom in atomise(normalise(text))}
    # "Dulcis" is no plural.
    return " ".join(k if is_english_word(k) else written.get(k, k) for k in keys.split())


def _places(goods: Goods) -> set[str]:
    return {"fresh": {"food"}, "unknown": {"food", "cosmetics", "other"}}.get(goods, {goods})


@lru_cache(maxsize=1024)
def _sought(ingredient: Ingredient, goods: Goods) -> tuple[re.Pattern[str], list[_Sought]]:
    """A pattern for any sign of it in such goods, and one for each of its members."""
    places = _places(goods)
    members = [member for member in ingredient.members if places.intersection(member.found_in)]
    signs: list[tuple[list[str], Ingredient, bool]] = []
    for member in members:
        in_food = member.in_food if "food" in places else ()
        signs.append(([*member.names, *member.on_labels, *in_food], member, False))
        signs.append(([*member.doubtful], member, True))
    if members:  # "may contain nuts" concerns an allergy to almonds
        declared = (family for family in ingredient.families if family.is_declared)
        signs.append(([name for family in declared for name in family.names], ingredient, False))
    sought = [
        _Sought(pattern_of(names), of, is_doubtful) for names, of, is_doubtful in signs if names
    ]
    return pattern_of(name for names, *_ in signs for name in names), sought


def _claims_absence(statement: Statement, ingredient: Ingredient) -> bool:
    """As "nut-free" does for almonds, and "vegan" for animal products."""
    names, diets, either = _claims(ingredient)
    if not either.search(keys := keys_of(statement.text)):
        return False
    if statement.source == "free_from":
        return any(names.fullmatch(key_of(item)) for item in items_of(statement.text)) or bool(
            has_wording(statement.text, "allergens") and names.search(keys)
        )
    words = words_of(statement.text)
    if any(word.is_negated and names.fullmatch(word.key) for word in words):
        return True
    is_denied = any(word.has("absence_before") for word in words)  # "not suitable for vegans"
    return not is_denied and diets.search(keys) is not None


@lru_cache(maxsize=1024)
def _claims(ingredient: Ingredient) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    wider = [ingredient, *ingredient.families]
    names = [name for each in wider for name in each.names]
    # "Vegan" vouches for a vegetarian's food, but says nothing of traces of milk.
    diets = [diet for each in wider for diet in each.implied_by] if ingredient.includes else []
    diets += ingredient.implied_by
    return pattern_of(names), pattern_of(diets), pattern_of([*names, *diets])
