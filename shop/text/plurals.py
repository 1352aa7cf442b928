"""English plurals of the names of goods."""

import re

_UNCOUNTABLE = re.compile(
    r"[\w-]*(?:wear|ware|ing|ry|care|paper|food|meat|fish|makeup|cream|screen|block|wash|paste)"
    r"|apparel|gear|equipment|furniture|luggage|decor|art|coffee|tea|water|juice|milk|wine|beer"
    r"|bread|rice|pasta|cheese|butter|honey|sugar|salt|flour|oil|fruit|granola|cereal|chocolate"
    r"|candy|yogurt|shampoo|conditioner|soap|perfume|polish|ink|toner|paint|tape|glue|yarn|litter"
)
_IRREGULAR = {"mouse": "mice", "knife": "knives", "scarf": "scarves", "shelf": "shelves"}
_IRREGULAR |= {"ring": "rings", "earring": "earrings", "battery": "batteries", "tv": "TVs"}
_IRREGULAR |= {"accessory": "accessories", "tomato": "tomatoes", "potato": "potatoes"}


def is_plural(phrase: str) -> bool:
    word = phrase.lower().rpartition(" ")[2]
    return word == "mice" or (word.endswith("s") and not word.endswith("ss"))


def plural_of(phrase: str) -> str:
    """An uncountable name, or one that is not English, stays as it is."""
    start, gap, word = phrase.rpartition(" ")
    if word in _IRREGULAR:
        return start + gap + _IRREGULAR[word]
    if not word.isascii() or is_plural(word) or _UNCOUNTABLE.fullmatch(word):
        return phrase
    if re.search("[^aeiou]y$", word):
        return phrase[:-1] + "ies"
    return phrase + ("es" if word.endswith(("s", "x", "ch", "sh")) else "s")
