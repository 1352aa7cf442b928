"""A transactional outbox: each webhook is stored with its order, and retried until delivered."""

import asyncio
import logging
import random
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache

import httpx
from procrastinate import BaseRetryStrategy, RetryDecision
from procrastinate.jobs import Job
from pydantic import BaseModel, Field
from pydantic_core import to_json
from standardwebhooks import Webhook

from shop.infra.database.pool import Connection, Database
from shop.infra.idempotency import new_id
from shop.infra.jobs import Resources, job
from shop.infra.settings.selling import Selling

LONGEST_WAIT = 600  # seconds

# Delivery of a new order counts as acceptance: the receiver deducts it from its own stock.
_DELIVERED = """
    WITH message AS (
        UPDATE outbox SET delivered_at = now(), body = NULL WHERE id = %s RETURNING order_id, type)
    UPDATE orders SET accepted_at = coalesce(accepted_at, now()), expires_at = NULL,
        deducted_at = coalesce(deducted_at, now())
    FROM message WHERE id = order_id AND type = 'order.placed' AND status = 'placed'
"""

log = logging.getLogger(__name__)
_certificates = cache(httpx.create_ssl_context)


class Undelivered(BaseModel):
    id: str = Field(description="Its `webhook-id`")
    order_id: str
    type: str
    created_at: datetime
    attempts: int
    last_error: str | None


class DeliveryError(Exception):
    """Its message holds nothing of the request or the reply, so it may be logged and shown."""


class _RetryForever(BaseRetryStrategy):
    def get_retry_decision(self, *, exception: BaseException, job: Job) -> RetryDecision:
        seconds = min(2**job.attempts, LONGEST_WAIT)
        return RetryDecision(retry_in={"seconds": round(seconds * random.uniform(0.7, 1))})


async def queue_webhook(connection: Connection, order_id: str, kind: str, data: BaseModel) -> None:
    message_id = new_id("msg")
    body = to_json({"type": kind, "timestamp": datetime.now(UTC), "data": data}).decode()
    await connection.execute(
        "INSERT INTO outbox (id, order_id, type, body) VALUES (%s, %s, %s, %s)",
        [message_id, order_id, kind, body],
    )
    # A lock for each order keeps its messages in sequence, without holding up other orders.
    await replace(deliver_webhook, lock=order_id).defer(connection, message_id=message_id)


async def undelivered(database: Database, limit: int) -> tuple[list[Undelivered], int]:
    """The oldest undelivered webhooks, and how many there are in all."""
    rows = await database.rows(
        """SELECT id, order_id, type, created_at, attempts, last_error, count(*) OVER () AS total
        FROM outbox WHERE delivered_at IS NULL ORDER BY created_at LIMIT %s""",
        [limit],
    )
    return [Undelivered(**row) for row in rows], rows[0]["total"] if rows else 0


# Lowest priority, or a receiver that hangs would keep imports waiting.
@job(retry=_RetryForever(), priority=-1)
async def deliver_webhook(shop: Resources, message_id: str) -> None:
    message = await shop.database.row(
        """UPDATE outbox SET attempts = attempts + 1 WHERE id = %s AND delivered_at IS NULL
        RETURNING body::text""",
        [message_id],
    )
    if message is None:
        return
    try:
        await _send(shop.settings, message_id, message["body"])
    except DeliveryError as failure:
        log.warning("Webhook %s will be sent again: %s", message_id, failure)
        await shop.database.execute(
            "UPDATE outbox SET last_error = %s WHERE id = %s", [str(failure), message_id]
        )
        raise
    await shop.database.execute(_DELIVERED, [message_id])


async def _send(settings: Selling, message_id: str, body: str) -> None:
    if not (settings.webhook_url and settings.webhook_secret):
        raise DeliveryError("SHOPGRAPH_WEBHOOK_URL or SHOPGRAPH_WEBHOOK_SECRET is not set")
    now, signer = datetime.now(UTC), Webhook(settings.webhook_secret.get_secret_value())
    headers = {
        "content-type": "application/json",
        "webhook-id": message_id,
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": signer.sign(message_id, now, body),
    }
    try:
        async with (
            asyncio.timeout(settings.webhook_seconds),
            httpx.AsyncClient(verify=_certificates(), timeout=None, trust_env=False) as http,
            http.stream("POST", str(settings.webhook_url), content=body, headers=headers) as reply,
        ):
            if not reply.is_success:
                raise DeliveryError(f"the receiver answered {reply.status_code}")
    except TimeoutError:
        raise DeliveryError(f"no answer within {settings.webhook_seconds:g} s") from None
    except httpx.HTTPError as error:
        raise DeliveryError(f"the connection failed ({type(error).__name__})") from None
