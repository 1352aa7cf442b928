import re

from agent_graph.replies.voice import Voice
from shop.catalog.records import Listing
from shop.importing.demo import DEMO_FILES
from shop.importing.formats.native import read_native
from shop.search.vocabulary import VocabularyBuilder


def test_a_word_is_translated_by_what_it_is_a_value_of():
    builder = VocabularyBuilder()
    for attributes, options, term in [
        ({"texture": ["Cream"]}, {}, "乳霜"),
        ({}, {"color": "Cream"}, "米白色"),
    ]:
        translations = {"zh": {"terms": {"Cream": term}}}
        listing = Listing(id="a", title="A", attributes=attributes, translations=translations)
        builder.add(listing, [options])
    vocabulary = builder.build("USD")
    voice = Voice("zh", vocabulary)
    assert (voice.term("Cream"), voice.term("Cream", of="texture")) == ("米白色", "乳霜")
    assert [name.label for name in vocabulary.named("米白色", "option")] == ["Cream"]
    assert Voice("en", vocabulary).term("Cream") == "Cream"


def test_the_demo_is_wholly_translated():
    for product in (entry.record for file in DEMO_FILES for entry in read_native(file)):
        terms = [step for path in product.categories for step in path.split("/")]
        terms += [word for name, values in product.attributes.items() for word in (name, *values)]
        terms += [word for v in product.variants for pair in v.options.items() for word in pair]
        texts = [text for review in product.reviews for text in (review.title, review.text)]
        texts += [text for faq in product.faq for text in (faq.question, faq.answer)]
        chinese = product.translations["zh"]
        assert {term for term in terms if re.search("[a-z]{2}", term)} <= chinese.terms.keys()
        assert set(texts) == chinese.texts.keys()


def test_a_translated_category_is_understood():
    builder, translations = VocabularyBuilder(), {"zh": {"terms": {"Eye Care": "眼部护理"}}}
    builder.add(Listing(id="a", title="A", categories=["Eye Care"], translations=translations), [])
    assert builder.build("USD").translations("眼部护理") == ["Eye Care"]
