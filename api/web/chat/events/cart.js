import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { bill, handoffCard, orderCard } from "../../parts/lines.js";

export function cartAction({ cart }, reply) {
  reply.element.querySelector(".cart-card")?.remove(); // of several edits, the outcome will do
  return cart.lines.length > 0 && h("article.card.cart-card", h("h3", t.yourCart), bill(cart));
}

export const order = ({ order }) => orderCard(order);

export const handoff = ({ handoff }) => handoffCard(handoff);
