"""`shopgraph doctor`: tries each part that the settings ask for, and says what to fix."""

import asyncio
import logging
from collections.abc import AsyncIterator
from typing import Literal, NamedTuple

from agent_graph.llm.calls import Caller
from agent_graph.llm.faults import ModelError
from agent_graph.llm.gateway import HOW_TO_TURN_ON, open_gateway
from agent_graph.llm.mcp_sources import McpSource, McpSourceError
from shop.infra.errors import SetupError
from shop.infra.settings import Settings, load_settings
from shop.shop import Shop, open_shop
from shopgraph.provider_checks import provider_checks


class Finding(NamedTuple):
    state: Literal["ok", "off", "FAULT"]
    part: str
    note: str


async def run_checks() -> bool:
    """Print each finding, and return whether all is well."""
    logging.disable(logging.WARNING)  # each warning is also a finding
    is_well = True
    async for state, part, note in findings(load_settings()):
        print(f"{state:<6}{part}: {note}")
        is_well &= state != "FAULT"
    return is_well


async def findings(settings: Settings) -> AsyncIterator[Finding]:
    try:
        async with open_shop(settings) as shop:
            yield await _check_database(shop)
            yield await _check_text_model(shop)
            yield _check_photo_model(shop)
            yield await _check_reranker(shop)
            async for finding in _check_providers(shop):
                yield finding
    except SetupError as error:
        yield Finding("FAULT", "database", f"{error} Nothing else was checked.")


async def _check_database(shop: Shop) -> Finding:
    [row] = await shop.database.rows(
        """SELECT split_part(current_setting('server_version'), ' ', 1) AS postgres, product_count,
            extversion FROM catalog, pg_extension WHERE extname = 'vector'"""
    )
    note = "PostgreSQL {postgres}, pgvector {extversion}, {product_count:,} products"
    return Finding("ok", "database", note.format(**row))


async def _check_text_model(shop: Shop) -> Finding:
    vectors = shop.vectors
    await vectors.wait_for_model()
    if vectors.fault or not vectors.wanted:
        return Finding("FAULT" if vectors.wanted else "off", "text model", str(vectors.fault))
    if vectors.wanted.is_remote:  # an index that exists is opened without a call
        endpoint = vectors.endpoint(vectors.wanted)
        try:
            await asyncio.to_thread(endpoint.embed_query, "umbrella")
        except SetupError as error:
            return Finding("FAULT", "text model", f"{error}. Check SHOPGRAPH_EMBEDDINGS_URL.")
    return Finding("ok", "text model", vectors.wanted.name)


def _check_photo_model(shop: Shop) -> Finding:
    if not isinstance(shop.photos, str):
        return Finding("ok", "photo model", shop.photos.model)
    # A base install has no photo search, which is a fault only if it was asked for.
    settings = shop.settings
    is_wanted = "photo_model" in settings.model_fields_set and settings.photo_model != "off"
    return Finding("FAULT" if is_wanted else "off", "photo model", shop.photos)


async def _check_reranker(shop: Shop) -> Finding:
    if isinstance(shop.reranker, str):
        return Finding("off", "reranker", shop.reranker)
    try:
        await shop.reranker.ready()
    except SetupError as error:
        return Finding("FAULT", "reranker", f"{error}.")
    return Finding("ok", "reranker", shop.reranker.name)


async def _check_outside_tools(source: McpSource) -> Finding:
    part = f"tools of {source.name}"
    try:
        names = ", ".join(tool.name for tool in await source.tools())
    except McpSourceError as error:
        return Finding("FAULT", part, f"{error} Check its url and headers.")
    advice = "None is marked as read-only. Name those that are under `tools`."
    return Finding("ok" if names else "FAULT", part, names or advice)


async def _check_providers(shop: Shop) -> AsyncIterator[Finding]:
    try:
        gateway = await open_gateway(shop)
    except SetupError as error:
        yield Finding("FAULT", "language model", str(error))
        return
    if gateway is None:
        yield Finding("off", "language model", HOW_TO_TURN_ON)
        return
    for source in gateway.mcp_sources:
        yield await _check_outside_tools(source)
    for check in provider_checks(gateway):
        route = check.provider.route
        part = f"{'fallback' if route.is_fallback else 'language'} model, to {check.task}"
        try:
            await gateway.call(check.task, Caller("doctor"), check.provider, check.request)
        except ModelError as error:
            yield Finding("FAULT", part, f"{route.model} at {route.server}. {error}")
        else:
            yield Finding("ok", part, f"{route.model} at {route.server}")
