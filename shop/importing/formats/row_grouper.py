"""Groups rows by product in a temporary database, since they may lie anywhere in a file."""

import marshal
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from shop.importing.formats.rows import Row

_GROUPED = """
    SELECT product, content FROM (
        SELECT product, number, min(number) OVER (PARTITION BY product) AS first
        FROM (SELECT coalesce(owner, key) AS product, number FROM keys LEFT JOIN claims USING (key))
        ORDER BY first, product, number LIMIT -1)  -- a limit keeps the contents out of the sort
    CROSS JOIN contents USING (number)
    ORDER BY first, product, number
"""


class RowGrouper:
    def __init__(self) -> None:
        self.size = 0
        self._store = sqlite3.connect("")  # a temporary file, which is gone once closed
        self._store.executescript(
            """CREATE TABLE keys (number integer PRIMARY KEY, key text);
            CREATE TABLE contents (number integer PRIMARY KEY, content blob);
            CREATE TABLE claims (key text, owner text, PRIMARY KEY (key, owner));"""
        )

    def add(self, key: str, row: Row, claims: Iterable[str]) -> None:
        """`claims` are the keys of other rows that belong to this one."""
        self.size += 1
        content = marshal.dumps((row.place, row.fields, row.others, row.damage, row.numeric))
        self._store.execute("INSERT INTO keys VALUES (?, ?)", (self.size, key))
        self._store.execute("INSERT INTO contents VALUES (?, ?)", (self.size, content))
        for claim in claims:
            self._store.execute("INSERT OR IGNORE INTO claims VALUES (?, ?)", (claim, key))

    def groups(self) -> Iterator[tuple[str, list[Row]]]:
        """In the order of the file."""
        for key, found in groupby(self._store.execute(_GROUPED), itemgetter(0)):
            yield key, [Row(*marshal.loads(content)) for _, content in found]

    def close(self) -> None:
        self._store.close()
