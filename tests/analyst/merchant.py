from datetime import date

from tests.security.callers import ADMIN
from tests.support import named, reply

END_OF_THE_SIMULATION = date(2025, 12, 31)


class Answer:
    def __init__(self, events):
        assert not named(events, "error"), events
        self.events, self.text = events, reply(events)
        self.table, self.chart, self.question = (
            next(iter(named(events, name)), None) for name in ("table", "chart", "clarification")
        )


class Merchant:
    def __init__(self, http):
        self.http, self.thread_id = http, None

    async def ask(self, *messages):
        """In a new conversation. Returns the answer to the last."""
        self.thread_id = None
        for message in messages:
            answer = await self.go_on(message)
        return answer

    async def go_on(self, message):
        body = {"message": message, "thread_id": self.thread_id}
        response = await self.http.post("/api/admin/analyst", json=body, headers=ADMIN)
        events = response.raise_for_status().json()["events"]
        self.thread_id = events[0]["thread_id"]
        return Answer(events)
