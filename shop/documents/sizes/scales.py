"""The ways to give a size, as shoppers and the headers of size charts name them."""

import re

from shop.text.atoms import normalise

SYSTEMS = {
    "us": r"usa?|u\.s\.?a?|american?|美码|美国码?",
    "uk": r"uk|u\.k\.?|british|英码|英国码?",
    "eu": r"eur?|euro(?:pe|pean)?|欧码|欧洲码?",
    "au": r"aus?|australian?|澳码",
    "jp": r"jpn?|japan(?:ese)?|日码|日本码",
    "cn": r"cn|chn|chinese|中国码|国标码?",
}
# Each with the least figure that is taken for centimetres, and not inches, if it has no unit.
BODY = {
    "chest": (r"chest|bust|胸围", 60),
    "waist": (r"waist|腰围", 52),
    "hips": (r"hips?|seat|臀围", 62),
    "foot": (r"foot|feet|insole|heel to toe|脚长|足长|内长|脚(?=[是有\s\d])", 14),
    "inseam": (r"inseam|inside leg", 45),
    "head": (r"head|头围", 30),
    "height": (r"height|tall|身高", 84),
}
AUDIENCES = {
    "women": r"wom[ae]n(?:['’]?s)?|lady|ladies|female|女",
    "men": r"m[ae]n(?:['’]?s)?|male|男",
    "kids": r"kids?|child(?:ren)?s?|boys?|girls?|bab(?:y|ies)|toddlers?|youth|junior|童|孩|宝宝",
}
CENTIMETRES_IN = {
    r"cms?|centimet(?:er|re)s?|厘米|公分": 1.0,
    r"mm|毫米": 0.1,
    r"inch(?:es)?|in(?! (?!waist|chest|bust|hip)[a-z])|\"|英寸": 2.54,
}
NUMBER = r"\d{1,3}(?:\.\d+)?"
UNIT = "|".join(CENTIMETRES_IN)

_EDGE = r"(?!(?<=[a-z])[a-z])"
_HALF = re.compile(r" ?(?:½|(?<=\d )1/2|and a half)")


def whole(words: str) -> str:
    """A pattern for these words, which neither begins nor ends between two Latin letters."""
    return rf"{_EDGE}(?:{words}){_EDGE}"


def with_decimals(text: str) -> str:
    return _HALF.sub(".5", text)


def plain(text: str) -> str:
    return normalise(with_decimals(text))


def scale_in(text: str) -> str | None:
    """The part of the body or the country's system that a plain text names."""
    names = {name: words for name, (words, _) in BODY.items()} | SYSTEMS
    return next((name for name, words in names.items() if re.search(whole(words), text)), None)


def audience_in(text: str) -> str | None:
    """None if a plain text names none, or several."""
    named = [name for name, words in AUDIENCES.items() if re.search(whole(words), text)]
    return named[0] if len(named) == 1 else None


def in_centimetres(figure: float, part: str, *texts: str) -> float:
    """By the unit in the first of the plain texts that has one, or else by the figure's size."""
    for text in texts:
        found = ((re.search(whole(words), text), cm) for words, cm in CENTIMETRES_IN.items())
        if units := [(unit.start(), factor) for unit, factor in found if unit]:
            return figure * min(units)[1]
    if part == "foot" and figure > 100:
        return figure / 10
    return figure if figure >= BODY[part][1] else figure * 2.54
