"""When to give up on turns that the database cannot store."""

from time import monotonic

import psycopg

from agent_graph.events import Done, Failure
from agent_graph.step import as_json
from api.turns.log import Frame, frames_of
from shop.infra.database.faults import WRITE_REFUSALS

RESTART_SECONDS = 20  # a database that is away for longer is not merely restarting
REFUSAL_SECONDS = 5  # for how long a refused write counts against the process's health


class Outage:
    """What one process has seen of the database's failures.

    A turn that is given up must not run once the database is back, since its shopper was told that
    it failed. That cannot be stored during the outage, so each process remembers it in memory.
    """

    def __init__(self) -> None:
        self.is_lasting = False
        self._began_at: float | None = None
        self._refusing_until = 0.0
        self._given_up: set[str] = set()

    @property
    def refuses_writes(self) -> bool:
        return monotonic() < self._refusing_until

    def note(self, error: psycopg.Error) -> None:
        now = monotonic()
        self._began_at = self._began_at or now
        if isinstance(error, WRITE_REFUSALS):
            self._refusing_until = now + REFUSAL_SECONDS
        self.is_lasting = self.refuses_writes or now - self._began_at >= RESTART_SECONDS

    def end(self) -> None:
        self.is_lasting, self._began_at = False, None

    def give_up(self, turn_id: str) -> None:
        self._given_up.add(turn_id)

    def has_given_up(self, turn_id: str) -> bool:
        return self.is_lasting or turn_id in self._given_up

    def forget(self, turn_id: str) -> None:
        self._given_up.discard(turn_id)


def failure_frames(thread_id: str, turn_id: str, after: int) -> list[Frame]:
    """The end of a turn that was given up. Only these events are sent without being stored."""
    message = "The shop cannot save anything just now. Later, check your cart and try again."
    events = Failure(code="turn_failed", message=message, retryable=True), Done(status="failed")
    return frames_of([as_json(event) for event in events], thread_id, turn_id, after)
