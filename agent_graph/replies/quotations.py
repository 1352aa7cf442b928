"""Words a passage of the shop's documents. A table's rows are read out with their headers."""

from collections.abc import Iterable

from agent_graph.replies.voice import Voice
from shop.documents.citations import Source
from shop.documents.tables import Row, Table

MOST_ROWS_READ = 4


def quotation(
    source: Source, parts: Iterable[str | Table], voice: Voice, *, goes_on: bool = False
) -> str:
    """One that `goes_on` in the same document does not name it again."""
    text = "\n".join(part if isinstance(part, str) else _read_out(part, voice) for part in parts)
    reply = "next_section_says" if goes_on else "section_says"
    reply = reply if source.heading else "document_says"
    return voice.say(reply, title=source.title, heading=source.heading, text=text)


def row_in_words(table: Table, row: Row, voice: Voice) -> str:
    cells = (voice.say("cell", name=n, value=v) if n else v for n, v in table.labelled(row))
    return voice.say("row", cells=voice.say("cell_gap").join(cells))


def _read_out(table: Table, voice: Voice) -> str:
    if len(table.rows) <= MOST_ROWS_READ:
        return "\n".join(row_in_words(table, row, voice) for row in table.rows)
    first, last = table.rows[0].cells[0], table.rows[-1].cells[0]
    columns = list(filter(None, table.columns[1:]))
    return voice.say("table_gives", columns=columns, name=table.columns[0], first=first, last=last)
