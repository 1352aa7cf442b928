"""The searches that found nothing, which tell a merchant what shoppers miss."""

from datetime import datetime

from pydantic import BaseModel, Field

from shop.infra.database.pool import Database

_MISSES = """
    SELECT miss.*, request ->> 'text' AS message FROM (
        SELECT lower(trace::json #>> '{query,text}') AS text, count(*), max(created_at) AS last_at,
            (array_agg(id ORDER BY created_at DESC))[1] AS search_id
        FROM searches WHERE found_nothing AND created_at >= now() - make_interval(hours => %s)
          -- A running turn can still search after its thread was deleted.
          AND (turn_id IS NULL OR EXISTS (SELECT FROM turns WHERE turns.id = turn_id))
        GROUP BY text ORDER BY count DESC, last_at DESC LIMIT %s) miss
    JOIN searches ON searches.id = search_id LEFT JOIN turns ON turns.id = turn_id
    ORDER BY count DESC, last_at DESC
"""


class Miss(BaseModel):
    text: str = Field(description="The words searched for, without a budget or other filters")
    count: int
    last_at: datetime
    search_id: str = Field(description="The id of the latest such search")
    message: str | None = Field(description="The chat message that led to that search, if any")


async def list_misses(database: Database, hours: int, limit: int) -> list[Miss]:
    """Groups them by their text, the most frequent first."""
    return [Miss(**row) for row in await database.rows(_MISSES, [hours, limit])]
