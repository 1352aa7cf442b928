from shop.catalog.records import Listing
from shop.importing.importer import import_files
from shop.search import vocabulary
from shop.search.vocabulary import VocabularyBuilder
from tests.catalog import product, variants, write_catalog


def built(*titles):
    builder = VocabularyBuilder()
    for number, title in enumerate(titles):
        builder.add(Listing(id=str(number), title=title, brand=f"Brand {title[-1]}"), [])
    return builder.build("USD")


def test_titles_stop_at_a_bound_and_crowd_out_no_brand(monkeypatch):
    monkeypatch.setattr(vocabulary, "MOST_PHRASES_A_ROLE", 3)
    known = built(*(f"Lamp {number} a" for number in range(9)), "Lamp z")
    assert sum(name.role == "title" for _, name in known.names) == 3
    assert known.named("Brand z", "brand")


def test_the_language_is_that_of_most_words():
    assert built("Zyxor KX200 wireless router", "Leather wallet 钱包").is_english
    assert not built("Wasserkocher aus Edelstahl", "Laptop Tasche schwarz").is_english
    assert not built("索尼无线降噪耳机 Sony", "折叠雨伞").is_english


async def test_it_is_rebuilt_only_when_words_change(shop, tmp_path, monkeypatch):
    async def builds_for(price, colors):
        builds.clear()
        scarf = product("scarf", "Scarf", "Scarves", price, variants=variants("s", ["M"], colors))
        await import_files(shop.database.url, [write_catalog(tmp_path / "p.jsonl", [scarf])])
        known = await shop.vocabulary.current()
        return (
            len(builds),
            bool(known.named("Mauve", "option")),
            bool(known.named("Norra", "brand")),
        )

    builds, build = [], VocabularyBuilder.build
    monkeypatch.setattr(VocabularyBuilder, "build", lambda *args: builds.append(1) or build(*args))
    assert await builds_for(10, ["Red"]) == (1, False, True)
    assert await builds_for(10, ["Red", "Mauve"]) == (1, True, True)
    assert await builds_for(12, ["Red", "Mauve"]) == (0, True, True)
    assert await builds_for(12, ["Red"]) == (1, False, True)
