"""`shopgraph chat`: a terminal client of the HTTP API."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path

import httpx
from rich.console import Console

from shop.infra.errors import SetupError
from shop.text.atoms import has_han
from shopgraph.client import Json, ProblemError, ShopClient
from shopgraph.screen import Screen, field_prompt, is_form

with suppress(ImportError):
    import readline  # noqa: F401 - gives input() line editing and history

RECONNECTS = 60
PHOTO_COMMAND = re.compile(r"""/photo\s+(?P<file>"[^"]+"|'[^']+'|\S+)\s*(?P<words>.*)""")
WELCOME = """\
Tell me what you need, in English or Chinese: “wireless headphones under $100”, “推荐洗面奶”.
/photo FILE [WORDS] searches by a photo, /new starts another conversation, and /quit leaves."""


def chat(url: str, language: str | None) -> None:
    """Raises `SetupError` if no shop answers at `url`."""
    console = Console(highlight=False, markup=False, emoji=False)
    # Input is read between runs of the loop, where Ctrl-C and line editing simply work.
    with asyncio.Runner() as runner:
        try:
            http = httpx.AsyncClient(base_url=url, timeout=60)
            client = runner.run(ShopClient.guest(http, reconnects=RECONNECTS))
        except (httpx.TransportError, httpx.InvalidURL, ProblemError):
            message = f"No shop answers at {url}. Start one with `shopgraph serve`."
            raise SetupError(message) from None
        console.print(WELCOME, style="dim")
        with suppress(EOFError, KeyboardInterrupt):
            while (text := input("\n› ").strip()) != "/quit":
                if text == "/new":
                    client.thread_id = client.pending = None
                elif text:
                    screen = Screen(console, language or ("zh" if has_han(text) else "en"))
                    runner.run(_show(_send(client, text, language), screen))
                elif (form := client.pending) and is_form(form):
                    screen = Screen(
                        console, language or ("zh" if has_han(form["question"]) else "en")
                    )
                    if any((fields := _fill_in(form)).values()):
                        runner.run(_show(client.answer({"fields": fields}), screen))
        runner.run(http.aclose())


def _fill_in(form: Json) -> dict[str, str]:
    """Offers only what is in stock with the earlier choices. Enter keeps a field's value."""
    values: dict[str, str] = {}
    for field in form["fields"]:
        name = field["name"]
        left = {
            combination.get(name)
            for combination in form["combinations"]
            if all(
                values.get(other, "").lower() in ("", its.lower())
                for other, its in combination.items()
            )
        }
        options = [option for option in field["options"] if option in left] or field["options"]
        values[name] = input(f"{field_prompt(field, options)}: ").strip() or field["value"]
    return values


def _send(client: ShopClient, text: str, language: str | None) -> AsyncIterator[Json]:
    if photo := PHOTO_COMMAND.fullmatch(text):
        file = Path(photo["file"].strip("\"'")).expanduser()
        return _send_photo(client, file, photo["words"], language)
    if client.pending is None:
        return client.say(text, language)
    options = [] if is_form(client.pending) else client.pending.get("options", [])
    # A number picks from the menu, unless it is itself an option, as shoe sizes are.
    numbered = {str(number): option for number, option in enumerate(options, 1)}
    return client.answer({"text": text if text in options else numbered.get(text, text)})


async def _send_photo(
    client: ShopClient, file: Path, words: str, language: str | None
) -> AsyncIterator[Json]:
    image_id = await client.upload(await asyncio.to_thread(file.read_bytes))
    async for event in client.say(words, language, image_id):
        yield event


async def _show(events: AsyncIterator[Json], screen: Screen) -> None:
    try:
        async for event in events:
            screen.show(event)
    except (OSError, ProblemError) as error:
        screen.warn(str(error))
    except httpx.TransportError:
        screen.warn("The shop stopped answering.")
