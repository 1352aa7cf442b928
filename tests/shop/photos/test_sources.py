import asyncio

import pytest

from shop.infra.errors import InvalidError
from shop.photos import sources
from shop.photos.indexing import WORKERS
from shop.photos.reading import LARGEST_PHOTO
from shop.photos.sources import read_picture
from tests.pictures import disc, saved
from tests.web import answer, website

RED = answer(saved(disc("red"), "AVIF"))


@pytest.fixture
async def site():
    async with website() as site:
        site.pages["/red"] = RED
        yield site


def linking(site, *paths):
    return {path: {"images": [f"{site.url}/{path}"]} for path in paths}


async def test_bad_links_are_counted_by_cause_and_tried_again_only_later(
    site, stock, open_index, found, database
):
    site.pages["/page"] = answer(b"<html>")
    site.pages["/huge"] = answer(Content_Length=LARGEST_PHOTO + 1)
    await stock(**linking(site, "red", "gone", "lost", "page", "huge"))
    index = await open_index(allow_private_links=True)
    assert await index.catch_up() == {
        "Cannot fetch from 127.0.0.1: it answered 404 Not Found.": 2,
        "Cannot fetch from 127.0.0.1: the file has more than 10,485,760 bytes.": 1,
        "The file is not a JPEG, PNG, WebP or HEIC picture.": 1,
    }
    assert await found(index, disc("red")) == ["red"]

    site.pages["/gone"] = RED
    await (await open_index(allow_private_links=True)).catch_up()
    assert (len(site.requests), await index.count_missing()) == (5, 0)

    an_hour_passes = f"UPDATE {index.pictures.table} SET due_at = due_at - interval '1 hour'"
    await database.execute(an_hour_passes)
    assert (await index.catch_up()).total() == 3
    assert set(await found(index, disc("red"))) == {"red", "gone"}
    await database.execute(an_hour_passes)
    assert await index.count_missing() == 0


async def test_a_private_link_is_fetched_as_soon_as_that_is_allowed(site, stock, open_index):
    await stock(**linking(site, "red"))
    [cause] = await (await open_index()).catch_up()
    assert "SHOPGRAPH_ALLOW_PRIVATE_LINKS" in cause
    assert site.requests == []
    assert await (await open_index(allow_private_links=True)).catch_up() == {}


async def test_a_silent_host_is_given_up_and_its_untried_links_go_first_next_time(
    site, stock, open_index, found, database, monkeypatch
):
    monkeypatch.setattr(sources, "SECONDS_A_LINK", 0.5)
    monkeypatch.setattr(sources, "HOST_FAILURE_SECONDS", 0.5)
    silent = [f"silent{number}" for number in range(WORKERS)]
    site.pages |= {f"/{path}": lambda _: asyncio.sleep(0.6) for path in silent}
    await stock(**linking(site, *silent))
    await stock(**linking(site, "red"), stored={"images": ["blue.png"]})
    index = await open_index(allow_private_links=True)
    await index.catch_up()
    assert await found(index, disc("red")) == ["stored"]

    await database.execute(f"UPDATE {index.pictures.table} SET due_at = now()")
    await index.catch_up()
    assert await found(index, disc("red")) == ["red", "stored"]


@pytest.mark.slow
class TestDrawings:
    @pytest.fixture(autouse=True)
    def _needs_extra(self):
        pytest.importorskip("resvg_py")

    def svg(self, shapes, size='viewBox="0 0 10 10"'):
        return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{shapes}</svg>'.encode()

    @pytest.mark.parametrize("size", ['width="2cm" height="1cm"', 'width="9e5" height="45e4"'])
    def test_a_stored_svg_is_drawn_at_a_bounded_size(self, size):
        picture = read_picture("a.svg", self.svg('<circle r="80%" fill="red"/>', size))
        assert (picture.getpixel((5, 5)), picture.width) == ((255, 0, 0), 768)
        assert picture.height == pytest.approx(384, abs=9)

    @pytest.mark.parametrize(
        "shapes",
        [
            '<image href="{}" width="10" height="10"/>',
            '<filter id="f"><feImage href="{}"/></filter><circle r="9" filter="url(#f)"/>',
        ],
    )
    def test_it_loads_no_other_file(self, shapes, tmp_path):
        disc("red").save(other := tmp_path / "other.png")
        with pytest.raises(InvalidError, match="blank"):
            read_picture("a.svg", self.svg(shapes.format(other)))

    def test_one_that_needs_too_much_memory_is_refused_and_the_next_is_drawn(self):
        layers = '<g opacity=".9"><circle r="99"/>' * 60 + "</g>" * 60
        with pytest.raises(InvalidError, match="too much memory"):
            read_picture("a.svg", self.svg(layers))
        assert read_picture("a.svg", self.svg('<circle r="9"/>')).size == (768, 768)

    def test_a_faulty_or_linked_svg_is_refused(self):
        with pytest.raises(InvalidError, match="cannot be drawn"):
            read_picture("a.svg", b"<svg")
        with pytest.raises(InvalidError, match="not a JPEG"):
            read_picture("https://shop.invalid/a.svg", self.svg('<circle r="9"/>'))
