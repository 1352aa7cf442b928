"""Numbers as people write them: 1,200, 1.5k, two hundred, 一千五, 2万, 三四百."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

import cn2an
from text_to_num import text2num

from shop.text.atoms import Atom, has_han
from shop.text.glossary import glossary
from shop.text.phrases import Cut

LONGEST_NUMERAL = 8  # atoms
LARGEST = 10**12


class Number(NamedTuple):
    value: Decimal
    up_to: Decimal | None = None  # 三四百 is 300 to 400


def parse_number(words: str) -> Decimal:
    """Of English or Chinese number words. Raises `ValueError` if they are not one number."""
    if has_han(words):
        return Decimal(str(cn2an.cn2an(words, "smart")))
    return Decimal(text2num(words, "en"))


@dataclass(frozen=True)
class NumberReader:
    numerals: Collection[str]
    scales: Mapping[str, int]  # "hundred", "k", 万

    def find(self, atoms: Sequence[Atom]) -> dict[Cut, Number]:
        """Every number among these atoms, including those that overlap."""
        return {
            (start, end): number
            for start in range(len(atoms))
            for end, number in self.numbers_at(atoms, start)
        }

    def numbers_at(self, atoms: Sequence[Atom], start: int) -> Iterator[tuple[int, Number]]:
        """Each number that begins at `start`, with its end."""
        for end in range(start + 1, min(start + LONGEST_NUMERAL, len(atoms)) + 1):
            last = atoms[end - 1]
            if not (last.shape == "number" or last.text in self.numerals or self._scale(last)):
                if last.text in ("a", "and", "half"):
                    continue
                return
            number = None if self._is_cut_short(atoms, start, end) else self._read(atoms[start:end])
            if number and number.value < LARGEST:
                yield end, number

    def _scale(self, atom: Atom) -> int | None:
        return self.scales.get(atom.text)

    def _is_cut_short(self, atoms: Sequence[Atom], start: int, end: int) -> bool:
        """There is no 102 in "one hundred and two hundred", and no 5000 in 5千克."""
        if end in (start + 1, len(atoms)):
            return False
        starts_a_unit = glossary().units[f"{atoms[end - 1].key} {atoms[end].key}"]
        return bool(starts_a_unit or self._scale(atoms[end]))

    def _read(self, atoms: Sequence[Atom]) -> Number | None:
        try:
            if any(atom.shape == "han" for atom in atoms):
                return self._chinese(atoms)
            return Number(self._english(atoms))
        except (ValueError, KeyError, ArithmeticError):
            return None

    def _english(self, atoms: Sequence[Atom]) -> Decimal:
        *count, last = atoms
        if last.shape == "number" and not count:
            return Decimal(last.text.replace(",", ""))
        if count and (scale := self._scale(last)):
            spelt = " ".join(atom.text for atom in count)
            times = {"a": Decimal(1), "half a": Decimal("0.5")}.get(spelt)
            if times or len(count) == 1:
                return (times or self._english(count)) * scale
        words = ["one" if atom.text == "a" and len(atoms) > 1 else atom.text for atom in atoms]
        return parse_number(" ".join(words))

    def _chinese(self, atoms: Sequence[Atom]) -> Number:
        is_scale = [atom.text in self.scales for atom in atoms]
        if is_scale[:3] == [False, False, True] and atoms[0].shape == atoms[1].shape == "han":
            low, high = self._chinese([atoms[0], *atoms[2:]]), self._chinese(atoms[1:])
            return Number(low.value, high.value)
        if len(atoms) > 1 and not any(is_scale):
            raise ValueError("digits in a row, such as 一二三, are several numbers")
        spelt = "".join(atom.text for atom in atoms).replace(",", "")
        return Number(parse_number("一" + spelt if is_scale[0] else spelt))
