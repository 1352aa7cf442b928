// An event is a snapshot. Its card shows when the cart or the order has changed since.

import { cart } from "../../client/cart.js";
import { t } from "../../client/language.js";
import { orders, refreshOrders } from "../../client/orders.js";
import { fill, h } from "../../lib/dom.js";
import { bill, handoffCard, orderCard } from "../../parts/lines.js";
import { undoButton } from "../../parts/undo.js";

const goodsOf = ({ lines }) =>
  JSON.stringify(
    lines.map((line) => [line.product_id, line.variant_id, line.quantity, line.unit_price]),
  );

export function cartAction({ action, cart: then }, reply) {
  if (action !== "view") reply.add(undoOffer(then.change_id));
  reply.element.querySelector(".cart-card")?.remove(); // only the last edit's cart is shown
  if (!then.lines.length) return null;
  const badge = h("span.badge", { hidden: true }, t.changedSince);
  const card = h(
    "article.card.cart-card",
    h("div.card-head", h("h3", t.yourCart), badge),
    bill(then),
  );
  const before = cart.value;
  reply.watch([cart], (now) => {
    if (!now || (now === before && reply.thread.activity.value)) return; // older than the event
    badge.hidden = goodsOf(now) === goodsOf(then);
    card.classList.toggle("superseded", !badge.hidden);
  });
  return card;
}

function undoOffer(changeId) {
  const button = undoButton({ changeId, onUndone });
  function onUndone() {
    const note = h("p.muted.small", { tabindex: -1 }, t.undone);
    button.replaceWith(note);
    note.focus();
  }
  return button;
}

export function order({ order: then }, reply) {
  const place = h("div");
  const before = orders.value;
  let drawn;
  reply.watch([orders], (all) => {
    const now = (all !== before && all.find(({ order_id }) => order_id === then.order_id)) || then;
    if (JSON.stringify(now) !== drawn) fill(place, orderCard(now));
    drawn = JSON.stringify(now);
  });
  refreshOrders();
  return place;
}

export const handoff = ({ handoff }) => handoffCard(handoff);
