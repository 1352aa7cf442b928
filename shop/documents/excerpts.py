"""What a reply shows of a passage: its prose, and of a table only the rows that matter."""

from collections.abc import Iterator, Sequence

from shop.answers.overlap import keywords, mentions
from shop.documents.citations import Source
from shop.documents.tables import Row, Table, is_row, parts_of


def excerpt(source: Source, question: str) -> Iterator[str | Table]:
    if source.lead and not is_row(source.lead):
        yield source.lead
    for part in parts_of(source.citation.quote, source.lead):
        yield part._replace(rows=_rows_for(question, part)) if isinstance(part, Table) else part


def narrowed(source: Source, question: str) -> Source:
    """In the later parts of a long table, only the rows that matter are cited."""
    match list(excerpt(source, question)):
        case [Table(rows=rows)] if source.lead:
            return source.part(rows[0].start, rows[-1].end)
    return source


def one_part_of_each_table(sources: Sequence[Source], question: str) -> list[Source]:
    """Of a long table's parts, the one with a row that the question names, or else the first."""

    def is_named(source: Source) -> bool:
        return list(excerpt(source, question)) != list(excerpt(source, ""))

    sections = {(source.citation.document_id, source.section) for source in sources}
    is_one_table = len(sections) == 1 and any(is_row(source.lead) for source in sources)
    return [max(sources, key=is_named)] if is_one_table else list(sources)


def _rows_for(question: str, table: Table) -> list[Row]:
    """Those whose first cell the question names most fully. All, if it names none."""
    asked = [word for word in keywords(question) if len(word.text) > 1 or word.shape != "han"]
    hits = [sum(mentions(row.cells[0], word) for word in asked) for row in table.rows]
    return [row for row, count in zip(table.rows, hits, strict=True) if count == max(hits)]
