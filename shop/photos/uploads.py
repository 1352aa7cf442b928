"""The photos that shoppers send. They live in Postgres, so every process can read them."""

import asyncio
import io
from datetime import timedelta

from PIL import Image

from shop.infra.database.pool import Database
from shop.infra.errors import NotFoundError
from shop.infra.idempotency import begin_write, new_id
from shop.infra.jobs import Resources, job
from shop.photos.reading import read_photo

MOST_UPLOADS = 20  # for each shopper; a further one displaces the oldest


class Uploads:
    def __init__(self, database: Database, lifetime: timedelta) -> None:
        self._database = database
        self._lifetime = lifetime

    async def add(self, shopper_id: str, content: bytes) -> str:
        """Returns the photo's id. Raises `InvalidError` if the file is no usable picture."""
        jpeg = await asyncio.to_thread(as_clean_jpeg, content)
        image_id = new_id("img")
        async with self._database.transaction() as connection:
            await begin_write(connection, shopper_id)  # so simultaneous uploads keep to the bound
            await connection.execute(
                """DELETE FROM uploads WHERE id IN (
                    SELECT id FROM uploads WHERE shopper_id = %s
                    ORDER BY expires_at DESC OFFSET %s)""",
                [shopper_id, MOST_UPLOADS - 1],
            )
            await connection.execute(
                "INSERT INTO uploads VALUES (%s, %s, %s, clock_timestamp() + %s)",
                [image_id, shopper_id, jpeg, self._lifetime],
            )
        return image_id

    async def get(self, shopper_id: str, image_id: str) -> Image.Image:
        return await asyncio.to_thread(read_photo, await self.jpeg(shopper_id, image_id))

    async def jpeg(self, shopper_id: str, image_id: str) -> bytes:
        """Raises `NotFoundError` if the photo has expired or is someone else's."""
        query = """SELECT content FROM uploads
            WHERE id = %s AND shopper_id = %s AND expires_at > now()"""
        if image_id.isprintable():  # Postgres refuses NUL
            for row in await self._database.rows(query, [image_id, shopper_id]):
                return bytes(row["content"])
        raise NotFoundError("image_not_found", "There is no such photo. Please send it again.")


@job(cron="7 * * * *")
async def prune_uploads(shop: Resources) -> None:
    await shop.database.execute(
        """DELETE FROM uploads WHERE id IN (
            SELECT id FROM uploads WHERE expires_at <= now() FOR UPDATE SKIP LOCKED)"""
    )


def as_clean_jpeg(content: bytes) -> bytes:
    jpeg = io.BytesIO()
    read_photo(content).save(jpeg, "JPEG", quality=90)
    return jpeg.getvalue()
