"""Numbers as people write them: 1,200, 1.5k, two hundred, 一千五, 2万, 三四百."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from typing import NamedTuple

import cn2an
from text_to_num import text2num

from agent_graph.language import grammar
from shop.text.atoms import Atom
from shop.text.glossary import glossary

LONGEST_NUMERAL = 8  # atoms
LARGEST = 10**12


class Number(NamedTuple):
    value: Decimal
    up_to: Decimal | None = None  # 三四百 is 300 to 400


def _sense(atom: Atom, role: str) -> str | None:
    return next((sense.value for sense in grammar()[atom.text] if sense.role == role), None)


def _is_numeral(atom: Atom) -> bool:
    return atom.shape == "number" or any(_sense(atom, r) is not None for r in ("numeral", "scale"))


def numbers_at(atoms: Sequence[Atom], start: int) -> Iterator[tuple[int, Number]]:
    """Each number that begins at `start`, with its end."""
    for end in range(start + 1, min(start + LONGEST_NUMERAL, len(atoms)) + 1):
        last = atoms[end - 1]
        if not _is_numeral(last):
            if last.text in ("a", "and", "half"):
                continue
            return
        number = None if _is_cut_short(atoms, start, end) else _parse(atoms[start:end])
        if number and number.value < LARGEST:
            yield end, number


def _is_cut_short(atoms: Sequence[Atom], start: int, end: int) -> bool:
    """There is no 102 in "one hundred and two hundred", and no 5000 in 5千克."""
    if end in (start + 1, len(atoms)):
        return False
    starts_a_unit = glossary().units[f"{atoms[end - 1].key} {atoms[end].key}"]
    return bool(starts_a_unit or _sense(atoms[end], "scale"))


def _parse(atoms: Sequence[Atom]) -> Number | None:
    try:
        if any(atom.shape == "han" for atom in atoms):
            return _chinese(atoms)
        return Number(_english(atoms))
    except (ValueError, KeyError, ArithmeticError):
        return None


def _english(atoms: Sequence[Atom]) -> Decimal:
    *count, last = atoms
    if last.shape == "number" and not count:
        return Decimal(last.text.replace(",", ""))
    if count and (scale := _sense(last, "scale")):
        spelt = " ".join(atom.text for atom in count)
        times = {"a": Decimal(1), "half a": Decimal("0.5")}.get(spelt)
        if times or len(count) == 1:
            return (times or _english(count)) * int(scale)
    words = ["one" if atom.text == "a" and len(atoms) > 1 else atom.text for atom in atoms]
    return Decimal(text2num(" ".join(words), "en"))


def _chinese(atoms: Sequence[Atom]) -> Number:
    texts = [atom.text for atom in atoms]
    scales = [_sense(atom, "scale") is not None for atom in atoms]
    if scales[:3] == [False, False, True] and atoms[0].shape == atoms[1].shape == "han":
        low, high = _chinese([atoms[0], *atoms[2:]]).value, _chinese(atoms[1:]).value
        return Number(low, high)
    if len(atoms) > 1 and not any(scales):
        raise ValueError("digits in a row, such as 一二三, are several numbers")
    spelt = "".join(texts).replace(",", "")
    return Number(Decimal(str(cn2an.cn2an("一" + spelt if scales[0] else spelt, "smart"))))
