from playwright.async_api import expect

from tests.browser.checks import ADMIN_KEY, assert_accessible
from tests.browser.shopper import Shopper
from tests.web import answer

MARKUP = "<img src=x onerror=alert(1)>"
PASSAGE = f"Gift wrapping costs $4. {MARKUP}"
GUIDE = f"Gifts 🎁\n\nCards 🎁\nWe print them ourselves.\n\nWrapping\n{PASSAGE}\n"


def file(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


async def test_a_citation_opens_a_table_at_its_rows(site, page):
    shopper = await Shopper.visiting(page, site.url)
    await shopper.say("What is EU 42 in UK sizes?")
    await expect(shopper.latest.get_by_role("row")).to_have_text(
        ["EUFoot length (cm)UKUS menUS women", "4226.38910.5"]
    )
    await assert_accessible(page)
    await shopper.latest.get_by_role("button", name="Size guide Shoe sizes").click()
    await expect(shopper.dialog.locator("td mark", has_text="26.3")).to_be_in_viewport()
    await assert_accessible(page)


async def test_a_document_from_upload_to_deletion_is_cited_in_the_widget(
    small_site, host, new_page, guard
):
    guard.allow("status of 4(04|09|22)")
    admin, page = await new_page(), await new_page()
    await admin.goto(f"{small_site.url}/admin")
    await admin.get_by_label("Admin key").fill(ADMIN_KEY)
    await admin.get_by_role("button", name="Sign in").click()
    await admin.get_by_role("link", name="Documents").click()
    await admin.get_by_label("Files").set_input_files(
        [file("old.doc", r"{\rtf1"), file("gifts-1.txt", GUIDE), file("gifts.txt", GUIDE)]
    )
    await admin.get_by_role("button", name="Upload").click()
    await expect(admin.get_by_role("alert")).to_contain_text(
        ["old.doc: It is in a legacy format", "gifts.txt: Not added, since it may be a revision"]
    )
    await expect(admin.get_by_text("gifts-1.txt is added")).to_be_visible()
    await assert_accessible(admin)
    await admin.get_by_role("button", name="Replace gifts-1.txt with it").click()
    await expect(admin.get_by_text("gifts.txt is version 2")).to_be_visible()

    markup = f'<!doctype html><title>Ann</title><script src="{small_site.url}/widget.js"></script>'
    host.pages["/help"] = answer(markup.encode(), Content_Type="text/html")
    await page.goto(f"{host.origin}/help")
    await page.get_by_role("button", name="Ann <b>& Co").click()
    shopper = Shopper(page.frame_locator("iframe"))
    await shopper.say("How much is gift wrapping?")

    async with admin.expect_file_chooser() as chooser:
        await admin.get_by_role("button", name="Replace gifts.txt").click()
    await (await chooser.value).set_files(file("new.txt", GUIDE.replace("$4", "$5")))
    await expect(admin.get_by_role("row", name="new.txt")).to_be_visible()
    citation = shopper.latest.get_by_role("button", name="Wrapping")
    await citation.click()
    await expect(shopper.dialog.locator("mark")).to_have_text(PASSAGE)
    await expect(shopper.dialog).to_contain_text("has since replaced")
    await assert_accessible(page.frames[1])
    await shopper.press("Close")

    admin.on("dialog", lambda question: question.accept())
    await admin.get_by_role("button", name="Delete new.txt").click()
    await expect(admin.get_by_text("There are no documents.")).to_be_visible()
    await citation.click()
    await expect(shopper.dialog.get_by_role("alert")).to_contain_text("deleted")
