"""A write that commits with the end of a turn, at no round trip of its own."""

from collections.abc import Mapping
from typing import Any, NamedTuple


class JoinedWrite(NamedTuple):
    """A write that is part of a turn's last statement, whose named parameters it shares.

    It must take its rows from `held`, which has the thread's `id` only while the lease is current.
    """

    sql: str
    parameters: Mapping[str, Any]
