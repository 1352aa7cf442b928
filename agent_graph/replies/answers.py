"""Words what a listing says in answer to a question."""

import re

from agent_graph.replies.voice import Voice
from shop.answers.asked import text_of
from shop.answers.listings import Answer
from shop.answers.verdicts import flag_of, is_adjective, is_named, is_skin_type
from shop.catalog.products import Product
from shop.infra.settings import Settings
from shop.search.passages import Passage

LONGEST_ECHO = 60  # characters of a question that are repeated
LONGEST_QUOTATION = 400


def worded_answer(voice: Voice, product: Product | None, answer: Answer) -> list[str]:
    """A product that is at hand need not be named, and is then None."""
    title = voice.say("the_product", title=product) if product else ""
    listing = voice.say("listing_for", title=title) if product else voice.say("its_listing")
    lacks = worded_lack(voice, listing, answer.missing)
    if not answer.passages:
        return [lacks]
    first, *others = answer.passages
    if not answer.is_sure and answer.missing:
        return [lacks, voice.say("closest_follows"), worded_passage(voice, None, first)]
    opening = [] if answer.is_sure else [voice.say("listing_unsure")]
    if answer.is_yes is not None and first.source != "faq":  # which has its own yes or no
        opening.append(voice.say("answer_yes" if answer.is_yes else "answer_no"))
    sentences = [voice.prose([*opening, worded_passage(voice, product, first)])]
    for other in others:
        if first.source == other.source == "review":
            sentences.append(voice.say("another_review_says", text=quoted(voice, other)))
        else:
            sentences.append(worded_passage(voice, None, other))
    if answer.mentions:
        some, count = answer.mentions
        sentences.append(voice.say("reviews_mention", some=some, count=count))
    return [*sentences, lacks] if answer.missing else sentences


def worded_lack(voice: Voice, listing: str, missing: str) -> str:
    """It repeats what was asked, so that the shopper knows that it was understood."""
    missing = missing if len(missing) <= LONGEST_ECHO else ""
    reply = "listing_leaves_open" if missing.endswith("?") else "listing_lacks"
    sentence = voice.say(reply if missing else "listing_silent", listing=listing, what=missing)
    return sentence[:1].upper() + sentence[1:]


def worded_passage(voice: Voice, product: Product | None, passage: Passage) -> str:
    title = voice.say("the_product", title=product) if product else ""
    listing = voice.say("listing_for", title=title) if product else voice.say("its_listing")
    match passage.source:
        case "attribute":
            sentence = _attribute(voice, passage, listing)
        case "faq":
            question = voice.say("quotation", text=_shortened(passage.name))
            answer = voice.say("quotation", text=_shortened(passage.text))
            sentence = voice.say("faq_says", listing=listing, question=question, text=answer)
        case "review" if product:
            sentence = voice.say("review_of_says", title=title, text=quoted(voice, passage))
        case "review":
            sentence = voice.say("a_review_says", text=quoted(voice, passage))
        case _:
            sentence = voice.say("description_says", listing=listing, text=quoted(voice, passage))
    return sentence[:1].upper() + sentence[1:]


def _attribute(voice: Voice, attribute: Passage, listing: str) -> str:
    name, flag = _in_prose(voice.term(attribute.name, is_name=True)), flag_of(attribute)
    if flag is not None:
        form = (
            "skin"
            if is_skin_type(attribute.name)
            else "is"
            if is_adjective(attribute.name)
            else "has"
        )
        return voice.say(f"attribute_{form}{'' if flag else '_not'}", name=name, listing=listing)
    values = [voice.term(value, of=attribute.name) for value in attribute.text.split(", ")]
    if is_named(attribute, "suits") or is_named(attribute, "describes"):
        values = values if attribute.name == "fits" else list(map(_in_prose, values))
    value = _shortened(voice.listed(values))
    return voice.say("attribute_value", name=name, value=value, listing=listing)


def _in_prose(word: str) -> str:
    """The word "Cotton" loses its capital, and "USB-C" does not."""
    return word.lower() if word[1:].islower() or word.istitle() else word


def quoted(voice: Voice, passage: Passage) -> str:
    """A review's title is often half of what it says."""
    text = text_of(passage) if passage.source == "review" else passage.text
    return voice.say("quotation", text=_shortened(text))


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTATION else f"{text[:LONGEST_QUOTATION]}…"


def ask_the_shop(voice: Voice, settings: Settings) -> str:
    contact = re.sub("^(mailto|tel):", "", str(settings.contact_url or ""))
    return voice.say("shop_can_tell_at" if contact else "shop_can_tell", contact=contact)
