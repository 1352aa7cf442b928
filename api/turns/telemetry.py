"""The telemetry of one attempt at a turn: its record, span, metrics and log line."""

import logging

from opentelemetry import context, trace

from api.telemetry.metrics import count_turn
from api.telemetry.recorder import Recorder
from api.telemetry.spans import end_turn_span, start_turn_span
from api.turns.leases import Lease
from shop.infra.logs import TURN_LOG
from shop.infra.origin import Origin, origin

log = logging.getLogger(TURN_LOG)


class TurnTelemetry:
    def __init__(self, lease: Lease) -> None:
        self._lease = lease
        self._span = start_turn_span(lease.turn_id, lease.thread_id, lease.attempts)
        self.record = Recorder()

    def bind_current_task(self) -> None:
        """Attributes the current task's logs, traces and audit rows to this turn."""
        origin.set(Origin("chat", self._lease.turn_id))
        if self._span:
            context.attach(trace.set_span_in_context(self._span))

    def report(self) -> None:
        """Call it only once the turn's end is stored, so that a retried turn is counted once."""
        if not self._lease.is_merchant:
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
