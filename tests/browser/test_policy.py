import pytest
from playwright.async_api import Error

from tests.browser.checks import assert_accessible


async def test_the_page_refuses_markup_and_the_guard_hears_of_it(site, page, guard):
    await page.goto(site.url)
    await assert_accessible(page)
    assert not guard.faults

    with pytest.raises(Error, match="TrustedHTML"):
        await page.evaluate("document.body.innerHTML = '<b>bold</b>'")
    async with page.expect_console_message(lambda message: "style-src" in message.text):
        await page.evaluate("document.body.setAttribute('style', 'color: red')")
    assert guard.faults
    guard.allow("TrustedHTML|style-src")


async def test_every_language_has_all_the_words(site, page):
    await page.goto(site.url)
    names = await page.evaluate("""async () => {
      const { LANGUAGES } = await import("/static/client/language.js");
      const names = (words) => Object.entries(words).flatMap(([name, value]) =>
        value.constructor === Object ? names(value).map((inner) => `${name}.${inner}`) : name);
      return Object.values(LANGUAGES).map(names);
    }""")
    english, *others = map(set, names)
    assert [english - other for other in others] == [set()] * len(others)
