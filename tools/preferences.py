"""What a shopper wants remembered from one thread to the next, kept in LangGraph's store."""

import sys
from collections.abc import Sequence
from typing import Literal

from langgraph.store.base import BaseStore, SearchItem
from pydantic import BaseModel, Field

from shop.infra.errors import ConflictError
from shop.recommend.avoidance import Avoided
from tools.base import Runtime, context_of, shop_tool

MOST_PREFERENCES = 50
# A shopper's namespace as the Postgres store writes it, for SQL that its API cannot replace.
STORE_PREFIX = "'preferences.' || encode(convert_to({shopper}::text, 'UTF8'), 'hex')"

PreferenceKind = Literal["size", "allergy", "diet", "language"]
AVOIDED_KINDS: tuple[PreferenceKind, ...] = ("allergy", "diet")


class Preference(BaseModel):
    kind: PreferenceKind
    value: str = Field(min_length=1, max_length=100)

    @property
    def key(self) -> str:
        """A new preference replaces the one with its key. A shoe size replaces no shirt size."""
        if self.kind == "size":
            return "size:number" if self.value[0].isdigit() else "size:letter"
        return f"{self.kind}:{self.value}" if self.kind in AVOIDED_KINDS else self.kind


def allergies_in(preferences: Sequence[Preference]) -> list[Avoided]:
    """And what a diet rules out."""
    return [Avoided(p.value, p.kind == "allergy") for p in preferences if p.kind in AVOIDED_KINDS]


class Preferences:
    def __init__(self, store: BaseStore, shopper_id: str) -> None:
        self._store = store
        # Hex, because a namespace may not hold a period, and an outside id may.
        self._namespace = ("preferences", shopper_id.encode().hex())

    async def items(self) -> list[SearchItem]:
        # No limit: signing in merges two lists, and an allergy must never be cut off.
        items = await self._store.asearch(self._namespace, limit=sys.maxsize, refresh_ttl=False)
        return sorted(items, key=lambda item: item.key)

    async def all(self) -> list[Preference]:
        return [Preference(**item.value) for item in await self.items()]

    async def remember(self, preferences: Sequence[Preference]) -> None:
        """Raises `ConflictError` if there would be too many."""
        kept = {preference.key for preference in await self.all()}
        keys = kept | {preference.key for preference in preferences}
        if len(keys) > max(MOST_PREFERENCES, len(kept)):
            message = f"Up to {MOST_PREFERENCES} preferences are kept."
            raise ConflictError("too_many_preferences", message, limit=MOST_PREFERENCES)
        for preference in preferences:
            await self._store.aput(self._namespace, preference.key, preference.model_dump())

    async def forget(self, keys: Sequence[str]) -> None:
        for key in keys:
            await self._store.adelete(self._namespace, key)


@shop_tool("write")
async def update_preferences(
    runtime: Runtime, remember: list[Preference] | None = None, forget: list[str] | None = None
) -> tuple[str, list[Preference]]:
    """Remember sizes, allergies, diets or a language for later threads, or forget some by key."""
    assert runtime.store
    preferences = Preferences(runtime.store, context_of(runtime).actor.shopper_id)
    await preferences.forget(forget or [])
    await preferences.remember(remember or [])
    kept = await preferences.all()
    return ", ".join(f"{p.kind}: {p.value}" for p in kept) or "nothing remembered", kept
