"""Photos, speech and the keyboard."""

from playwright.async_api import expect

from tests.browser.shopper import Shopper
from tests.pictures import disc, saved
from tests.support import eventually

HAND_OVER = """(target, [kind, bytes]) => {
  const data = new DataTransfer();
  data.items.add(new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }));
  target.dispatchEvent(kind === "paste"
    ? new ClipboardEvent(kind, { clipboardData: data, bubbles: true })
    : new DragEvent(kind, { dataTransfer: data, bubbles: true }));
}"""
# A headless browser has neither a microphone nor a voice.
EARS_AND_VOICE = """
  window.SpeechRecognition = class {
    start() { this.onresult({ results: [[{ transcript: "mugs" }]] }); this.onend(); }
  };
  speechSynthesis.speak = ({ text }) => (window.spoken = text);
"""


async def test_a_photo_by_file_paste_or_drop(small_site, page, guard):
    async def choose(content):
        async with page.expect_file_chooser() as chooser:
            await shopper.press("Add a photo")
        await (await chooser.value).set_files(
            {"name": "a.png", "mimeType": "image/png", "buffer": content}
        )

    async def is_indexed():
        health = await (await page.request.get(f"{small_site.url}/health")).json()
        return not health["models"]["photo"]["waiting"]

    await eventually(is_indexed)
    shopper = await Shopper.visiting(page, small_site.url)
    guard.allow("422")
    await choose(b"not a picture")
    await expect(page.get_by_role("alert")).to_contain_text("not a JPEG")

    for way, color in [("file", "red"), ("paste", "navy"), ("drop", "red")]:
        photo = saved(disc(color))
        await (
            choose(photo)
            if way == "file"
            else shopper.input.evaluate(HAND_OVER, [way, list(photo)])
        )
        await expect(shopper.button("Remove the photo")).to_be_visible()
        await shopper.choose("Send")
        await expect(shopper.cards.first).to_have_text(f"{color.title()} Ball")
    await page.reload()
    await expect(shopper.log.get_by_role("img", name="Your photo")).to_have_count(3)


async def test_a_dictated_message_is_answered_aloud(small_site, page):
    await page.add_init_script(EARS_AND_VOICE)
    shopper = await Shopper.visiting(page, small_site.url)
    await shopper.press("Dictate")
    await shopper.choose("Send")
    assert await page.evaluate("window.spoken") == "I found one match for mugs."
    await shopper.say("thanks")
    await shopper.press("Read aloud")
    assert await page.evaluate("window.spoken") == "You're welcome."


async def test_by_keyboard_alone(small_site, page):
    shopper = await Shopper.visiting(page, small_site.url)
    await expect(shopper.input).to_be_visible()
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await page.keyboard.type("add the Trail Shoes")
    await shopper.input.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    await expect(shopper.turns).to_have_count(0)
    await page.keyboard.press("Enter")
    await expect(shopper.button("42")).to_be_enabled()
    for _ in range(3):  # past the photo button and "Read aloud"
        await page.keyboard.press("Shift+Tab")
    await page.keyboard.press("Enter")
    await expect(shopper.latest).to_contain_text("Added 1 × Trail Shoes (42")
    await expect(shopper.latest).to_be_focused()
