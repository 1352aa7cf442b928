"""One attempt at one turn: runs the graph, logs its events, and ends the turn."""

import asyncio
import logging
from typing import Any

from langchain_core.messages import HumanMessage
from langchain_core.runnables import RunnableConfig
from langgraph.pregel import Pregel
from langgraph.types import Command
from psycopg import errors

from agent_graph.context import Context, TurnPrefetch
from agent_graph.events import Failure, Status, TextDelta
from agent_graph.language import DEFAULT_LANGUAGE, languages
from agent_graph.llm.gateway import Gateway
from agent_graph.replies.voice import Voice
from agent_graph.skills import Skills
from agent_graph.step import as_json
from api.turns.checkpoints import TurnSaver
from api.turns.leases import Lease, LeaseLostError
from api.turns.log import TurnLog
from api.turns.outage import Outage
from api.turns.telemetry import TurnTelemetry
from shop.infra.database.faults import DATABASE_FAULTS, WRITE_REFUSALS, describe_fault
from shop.infra.database.pool import Connection
from shop.infra.idempotency import Actor
from shop.shop import Shop

# Events are batched for this long, so that a quick turn is stored in a single transaction.
BATCH_SECONDS = 0.1
MOST_ATTEMPTS = 5
MOST_STEPS = 200

# The session ended, or Postgres ended it because this process froze. The turn will be run again.
_CUT_OFF = (*DATABASE_FAULTS, errors.IdleInTransactionSessionTimeout, errors.TransactionTimeout)

log = logging.getLogger(__name__)


def _likely_language(lease: Lease) -> str:
    if lease.request.language in languages():
        return lease.request.language
    text = lease.request.text or (lease.pending or {}).get("question", "")
    others = (code for code in languages() if code != DEFAULT_LANGUAGE)
    return next(
        (code for code in others if languages()[code].script.search(text)), DEFAULT_LANGUAGE
    )


class Attempt:
    def __init__(
        self,
        graph: Pregel[Any, Any],
        shop: Shop,
        skills: Skills,
        gateway: Gateway | None,
        lease: Lease,
        outage: Outage,
    ) -> None:
        self.lease = lease
        self._outage = outage
        self._is_given_up = lease.attempts > 1 and outage.has_given_up(lease.turn_id)
        self.log = TurnLog(shop.database, lease)
        self._telemetry = TurnTelemetry(lease)
        actor = Actor(
            lease.shopper_id, lease.request.may_approve, lease.idempotency_key, lease.fence
        )
        replaying = lease.attempts > 1 or bool(lease.pending)
        prefetch = TurnPrefetch(lease.catalog_revision, lease.has_preferences)
        context = Context(shop, actor, skills, replaying, gateway, lease.turn_id, prefetch)
        self._saver = TurnSaver(shop.database, lease.thread_id)
        self._language = _likely_language(lease)  # until the message has been read
        self._stop_requested, self._has_replied = context.stop_requested, False
        self._graph_run = asyncio.create_task(self._run_graph(graph, context))

    def cancel(self) -> None:
        # After a reply the state must be saved, since the next message may refer to what was shown.
        if self._has_replied:
            self._stop_requested.set()
        # The shopper must hear whether an order was placed, so that turn runs to its end.
        elif (self.lease.pending or {}).get("event") != "confirmation":
            self._graph_run.cancel()

    async def run(self) -> None:
        self._telemetry.bind_current_task()
        try:
            while not (await asyncio.wait([self._graph_run], timeout=BATCH_SECONDS))[0]:
                await self.log.flush()
            await self._finish()
            self._outage.forget(self.lease.turn_id)
            self._telemetry.report()
        except LeaseLostError:
            log.info("Turn %s lost its lease", self.lease.turn_id)
        except WRITE_REFUSALS as error:
            log.error("Turn %s failed. %s", self.lease.turn_id, describe_fault(error))
            self._outage.note(error)
            self._outage.give_up(self.lease.turn_id)
        except _CUT_OFF as error:
            log.warning("Turn %s was cut off: %s", self.lease.turn_id, error)
        finally:
            self._graph_run.cancel()
            self.log.close()
            self._telemetry.close()

    async def _run_graph(self, graph: Pregel[Any, Any], context: Context) -> dict[str, Any] | None:
        """Returns the event of the interrupt that the graph paused at, if it did."""
        self._telemetry.bind_current_task()
        if self._is_given_up:
            raise RuntimeError("The database could not store this turn")
        if self.lease.attempts > MOST_ATTEMPTS:
            raise RuntimeError(f"{MOST_ATTEMPTS} attempts at this turn were cut off")
        config = RunnableConfig(
            configurable={"thread_id": self.lease.thread_id}, recursion_limit=MOST_STEPS
        )
        question, record = None, self._telemetry.record
        chunk: Any
        async for subgraph, mode, chunk in self._saver.attach_to(graph).astream(
            self._input(),
            config,
            context=context,
            stream_mode=["custom", "updates"],
            subgraphs=True,
            durability="exit",
        ):
            if mode == "custom":
                record.note_event(self.log.add(chunk).seq, chunk)
                self._has_replied |= chunk["event"] == "text_delta"
            elif subgraph:
                continue  # the top graph reports a subgraph's result, and its interrupt, too
            elif "__interrupt__" in chunk:
                [pause] = chunk["__interrupt__"]
                question = {**pause.value, "interrupt_id": pause.id}
                record.note_pause(question)
            else:
                record.note_updates(chunk)
                self._language = (chunk.get("intent") or {}).get("speaking", self._language)
        return question

    def _input(self) -> Any:
        request = self.lease.request
        if request.interrupt_id:
            update = {"in_view": request.in_view} if request.in_view else None
            return Command(resume={request.interrupt_id: request.answer}, update=update)
        extras = request.model_dump(include={"language", "image_id", "lift", "in_view"})
        return {"messages": [HumanMessage(request.text or "")], **extras}

    async def _finish(self) -> None:
        if self._graph_run.cancelled():
            await self._abandon("cancelled")
            return
        try:
            await self._complete(self._graph_run.result())
        except (LeaseLostError, *_CUT_OFF):
            raise
        except Exception as error:
            self._telemetry.record.note_failure(error)
            log.exception("Turn %s failed", self.lease.turn_id)
            self._report_failure()
            await self._abandon("failed")

    async def _complete(self, question: dict[str, Any] | None) -> None:
        ending: Status = "cancelled" if self._stop_requested.is_set() else "completed"
        status: Status = "interrupted" if question else ending
        async with self.log.finishing(status, question) as connection:
            await self._store_record(connection, status)
            await self._saver.flush(connection)

    def _report_failure(self) -> None:
        """Adds the error event, and says it in text too, since a transcript omits errors."""
        message = "Something went wrong on our side. Try again."
        if not self.lease.is_merchant:
            voice = Voice(self._language)
            gap = voice.say("sentence_gap") if self._has_replied else ""
            message = voice.say("turn_failed")
            self.log.add(as_json(TextDelta(delta=gap + voice.say("unfinished"))))
        self.log.add(as_json(Failure(code="turn_failed", message=message, retryable=True)))

    async def _abandon(self, status: Status) -> None:
        """Ends the turn without a checkpoint, so a question that was open stays open."""
        async with self.log.finishing(status, abandoned=True) as connection:
            await self._store_record(connection, status)
            if self.lease.request.interrupt_id:  # the same answer may be sent again
                query = "UPDATE turns SET request_key = NULL WHERE id = %s"
                await connection.execute(query, [self.lease.turn_id])

    async def _store_record(self, connection: Connection, status: Status) -> None:
        self._telemetry.record.end(status)
        if not self.lease.is_merchant:
            await self._telemetry.record.store(connection, self.lease.turn_id)
