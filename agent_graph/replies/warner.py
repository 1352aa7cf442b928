"""Words the conflicts between goods and what one shopper must avoid, for chat, REST and MCP."""

from collections.abc import Sequence
from dataclasses import dataclass

from agent_graph.replies.voice import Voice
from shop.cart.carts import Cart
from shop.cart.lines import Line
from shop.catalog.products import Product, ProductSummary
from shop.checkout.checkout import Quote
from shop.recommend.avoidance import Avoided, Conflict, conflicts, is_suitable
from shop.recommend.comparison import Comparison
from shop.shop import Shop


@dataclass(frozen=True)
class AllergyWarner:
    """`product`, `summary`, `comparison`, `cart` and `quote` return a copy with `warnings` set."""

    shop: Shop
    avoided: Sequence[Avoided]
    voice: Voice

    def warnings(self, product: Product, variant_id: str | None = None) -> list[str]:
        found = conflicts(product, self.avoided, variant_id)
        return list(dict.fromkeys(self._word_conflict(product, conflict) for conflict in found))

    def allows(self, product: Product) -> bool:
        return is_suitable(product, self.avoided)

    def product(self, product: Product) -> Product:
        return product.model_copy(update={"warnings": self.warnings(product)})

    def summary(self, product: Product) -> ProductSummary:
        return self.product(product).summary()

    async def comparison(self, table: Comparison) -> Comparison:
        if not self.avoided:
            return table
        ids = [product.id for product in table.products]
        products = await self.shop.products.by_ids(ids, retired_too=True)
        return table.model_copy(update={"products": list(map(self.summary, products))})

    async def cart(self, cart: Cart) -> Cart:
        warned = zip(cart.lines, await self._line_warnings(cart.lines), strict=True)
        lines = [line.model_copy(update={"warnings": warnings}) for line, warnings in warned]
        warnings = _distinct([line.warnings for line in lines])
        return cart.model_copy(update={"lines": lines, "warnings": warnings})

    async def quote(self, quote: Quote) -> Quote:
        warnings = _distinct(await self._line_warnings(quote.lines))
        return quote.model_copy(update={"warnings": warnings})

    async def _line_warnings(self, lines: Sequence[Line]) -> list[list[str]]:
        ids = [line.product_id for line in lines if self.avoided]
        products = {p.id: p for p in await self.shop.products.by_ids(ids, retired_too=True)}
        found = ((products.get(line.product_id), line.variant_id) for line in lines)
        return [self.warnings(product, variant) if product else [] for product, variant in found]

    def _word_conflict(self, product: Product, conflict: Conflict) -> str:
        voice, options = self.voice, conflict.variant.options if conflict.variant else {}
        causes = {name: value for name, value in options.items() if len(product.options[name]) > 1}
        verdict, mention, _ = conflict.finding
        return voice.say(
            "allergy_warning" if conflict.avoided.is_allergy else "exclusion_warning",
            avoided=voice.term(conflict.avoided.name),
            cause=voice.say(
                f"cause_{verdict}",
                item=voice.item(product.title, product.titles, causes),
                mention=voice.term(mention),
            ),
        )


def _distinct(warnings: Sequence[Sequence[str]]) -> list[str]:
    return list(dict.fromkeys(warning for of_line in warnings for warning in of_line))
