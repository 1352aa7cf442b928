"""What a product's name and categories settle: whom it is for, and what kind of goods it is."""

from shop.answers.phrases import has_phrase, listed
from shop.answers.verdicts import Verdict, is_open, subject_words
from shop.catalog.products import Product
from shop.search.passages import Passage
from shop.text.glossary import Role
from shop.text.words import words_of

ADULTS = {"men", "women"}
_SAY_WHO_FOR = ("gender", "audience", "department", "tags")


def verdict_by_filing(question: str, product: Product) -> Verdict | None:
    """A question with an "or" gets the passage, and neither a yes nor a no."""
    words = [w for w in subject_words(question) if w.text not in listed("vague")]
    others = (word for word in words if not word.concept("audience", "good"))
    if not words or not all(has_phrase(product.title, [word.text]) for word in others):
        return None
    role: Role = "audience" if any(word.concept("audience") for word in words) else "good"
    asked = _named(question, role)
    for passage in _filings(product):
        own = _named(passage.text, role)
        if role == "audience" and own:
            own |= ADULTS if "unisex" in own else set()
            # What is for women may well do for a child, or for both.
            is_settled = bool(asked & own) or asked | own == ADULTS
            is_settled &= len(asked) == 1 and not is_open(question)
            return Verdict(bool(asked & own) if is_settled else None, passage)
        if asked & own and passage.name == "category" and _asks_what_it_is(question):
            return Verdict(None if is_open(question) else True, passage)
    return None


def _asks_what_it_is(question: str) -> bool:
    """As against "does it come with a jacket?"."""
    return has_phrase(question, listed("is_a"))


def _named(text: str, role: Role) -> set[str]:
    return {concept.name for word in words_of(text) if (concept := word.concept(role))}


def _filings(product: Product) -> list[Passage]:
    stated = [
        ("gender", ", ".join(value for value in values if _named(value, "audience")))
        for name, values in product.attributes.items()
        if has_phrase(name, _SAY_WHO_FOR)
    ]
    steps = [("category", step) for path in product.categories for step in path.split("/")]
    found = [*stated, *steps, ("name", product.title)]
    return [Passage(product_id=product.id, source="attribute", name=n, text=t) for n, t in found]
