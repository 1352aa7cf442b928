"""Everything that follows one attempt at a turn: its record, span, metrics and log line."""

import logging

from opentelemetry import context, trace

from api.telemetry.metrics import count_turn
from api.telemetry.recorder import Recorder
from api.telemetry.spans import end_turn_span, start_turn_span
from api.turns.leases import Lease
from shop.infra.logs import TURN_LOG
from shop.infra.origin import Origin, origin

log = logging.getLogger(TURN_LOG)


class Watch:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._span = start_turn_span(lease.turn_id, lease.thread_id, lease.attempts)
        self.record = Recorder()

    def adopt_task(self) -> None:
        """Whatever the current task logs, traces or changes from now on is this turn's."""
        origin.set(Origin("chat", self._lease.turn_id))
        if self._span:
            context.attach(trace.set_span_in_context(self._span))

    def report(self) -> None:
        """For a turn whose end is stored. One that has to be run again must not count twice."""
        if not self._lease.is_merchants:
            count_turn(self.record)
        if log.isEnabledFor(logging.INFO):
            facts = {
                "thread_id": self._lease.thread_id,
                "status": self.record.status,
                "duration_ms": self.record.duration_ms,
                "path": " ".join(step.node for step in self.record.steps),
            }
            log.info("Turn ended", extra=facts)

    def close(self) -> None:
        if self._span:
            end_turn_span(self._span, self.record)
