"""The analyst's figures, against SQL that was written without it."""

from decimal import Decimal
from pathlib import Path

import pytest
import yaml
from psycopg.rows import tuple_row

BOOK = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_text("utf-8"))


def exact(rows):
    return [[v if isinstance(v, str) else Decimal(str(v)) for v in row] for row in rows]


@pytest.mark.parametrize("question", BOOK["questions"], ids=lambda question: str(question["en"]))
async def test_both_languages_give_the_figures_of_plain_sql(merchant, database, undrawn, question):
    async with database.pool.connection() as connection:
        cursor = connection.cursor(row_factory=tuple_row)
        expected = exact(await (await cursor.execute(BOOK["tables"] + question["sql"])).fetchall())
    assert expected

    for messages in (question["en"], question["zh"]):
        answer = await merchant.ask(*([messages] if isinstance(messages, str) else messages))
        assert answer.table, answer.question or answer.text
        has_shares = answer.table["columns"][-1] == "share_of_change"
        rows = exact(answer.table["rows"])
        assert [row[:-1] if has_shares else row for row in rows] == expected
        assert not has_shares or sum(row[-1] for row in rows) == 100
