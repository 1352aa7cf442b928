"""A circuit breaker, so that shoppers do not each wait for a provider that is down."""

import time
from collections.abc import Callable

FAILURES_TO_OPEN = 3
OPEN_SECONDS = 30


class Breaker:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._failures = 0
        self._next_trial = 0.0

    @property
    def is_open(self) -> bool:
        return self._failures >= FAILURES_TO_OPEN

    def admits(self) -> bool:
        """Whether a call may be made. While open, it allows one every `OPEN_SECONDS`."""
        if not self.is_open:
            return True
        if is_due := self._clock() >= self._next_trial:
            self._next_trial = self._clock() + OPEN_SECONDS
        return is_due

    def record(self, *, failed: bool) -> None:
        self._failures = self._failures + 1 if failed else 0
        self._next_trial = self._clock() + OPEN_SECONDS
