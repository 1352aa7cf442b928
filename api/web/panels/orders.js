import { path } from "../client/http.js";
import { t } from "../client/language.js";
import { call } from "../client/session.js";
import { fill, h } from "../lib/dom.js";
import { careful } from "../parts/buttons.js";
import { emptyState, openDrawer } from "../parts/dialog.js";
import { orderCard } from "../parts/lines.js";

export async function openOrders() {
  const body = h("div.drawer-body", { tabindex: 0 });
  openDrawer(t.orders, body);
  const { items } = await call("GET", "orders");
  fill(body, items.length ? items.map(cancellable) : emptyState("box", t.noOrders));
}

function cancellable(order) {
  async function cancel() {
    const route = path`orders/${order.order_id}/cancel`;
    card.parentElement.focus();
    card.replaceWith(orderCard(await call("POST", route, { repeatable: true })));
  }
  const mayCancel = order.status === "placed" && order.payment !== "paid";
  const button = careful(h("button.button.danger", t.cancelOrder), t.reallyCancel, cancel);
  const card = orderCard(order, mayCancel && button);
  return card;
}
