import { t } from "../client/language.js";
import { cancelOrder, orders, refreshOrders } from "../client/orders.js";
import { fill, h } from "../lib/dom.js";
import { confirmFirst } from "../parts/buttons.js";
import { emptyState, openDrawer } from "../parts/dialog.js";
import { orderCard } from "../parts/lines.js";

export async function openOrders() {
  const body = h("div.drawer-body", { tabindex: 0 });
  const life = new AbortController();
  openDrawer(t.orders, body).addEventListener("close", () => life.abort());

  function cancellable(order) {
    function cancel() {
      body.focus();
      return cancelOrder(order);
    }
    const mayCancel = order.status === "placed" && order.payment !== "paid";
    const button = confirmFirst(h("button.button.danger", t.cancelOrder), t.reallyCancel, cancel);
    return orderCard(order, mayCancel && button);
  }
  const draw = (all) =>
    fill(body, all.length ? all.map(cancellable) : emptyState("box", t.noOrders));
  orders.addEventListener("change", () => draw(orders.value), { signal: life.signal });
  await refreshOrders();
}
