import shlex

from tests.documents import RETURNS


async def test_each_file_is_added_or_said_not_to_be(shopgraph, settings, tmp_path):
    url = settings.database_url.get_secret_value()
    environment = {"DATABASE_URL": url, "SHOPGRAPH_TEXT_MODEL": "off"}
    files = {
        "aero/manual.md": "# Manual\n\nHold the button until it blinks.",
        "ridge/manual.md": "# Manual\n\nHold the latch, and fold the legs.",
        "returns.md": RETURNS,
        "new returns.md": RETURNS.replace("14", "60"),
        "old.doc": r"{\rtf1",
        "sizes.txt": "Our shoes run small.",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    paths = [tmp_path / name for name in files]
    status, output = await shopgraph("documents", "add", *paths, environment=environment)
    assert (status, output.count("version 1,")) == (1, 4)
    assert "old.doc: It is in a legacy format" in output
    assert "Not added: 2 of 6." in output

    [offer] = [line for line in output.splitlines() if "To replace it" in line]
    command = shlex.split(offer.partition("shopgraph ")[2])
    assert "new returns.md: version 2" in (await shopgraph(*command, environment=environment))[1]
    paths[0].write_text("# Aero\n\nIt now starts by itself.")
    status, output = await shopgraph("documents", "add", *paths[:2], environment=environment)
    assert (status, output.count("version 2,"), output.count("version 1,")) == (0, 1, 1)
