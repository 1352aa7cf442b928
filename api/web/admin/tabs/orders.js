import { fill, h } from "../../lib/dom.js";
import { formatMoney } from "../../lib/money.js";
import { post } from "../api.js";
import { SHOPPER, WHEN } from "../parts/columns.js";
import { attempt, choice } from "../parts/forms.js";
import { heading } from "../parts/panels.js";
import { figure, pagedTable, subject } from "../parts/table.js";
import { badge, chosenOptions, idLink, words } from "../parts/text.js";

export const title = "Orders";

const STATUSES = { "": "All", placed: "Placed", cancelled: "Cancelled", expired: "Expired" };
const COLUMNS = {
  Items: subject((order) => h("ul", order.lines.map(line))),
  Total: figure((order) => formatMoney(order.total)),
  Order: ({ order_id }) => idLink(order_id, "audit", { about: order_id }),
  ...SHOPPER,
  ...WHEN,
  Status: (order) => Object.assign(h("order-status"), { order }),
};

export async function render({ query }) {
  const after = (_, offset) => ({ offset });
  return [
    heading(title, choice("orders", query, "status", STATUSES)),
    await pagedTable(COLUMNS, "orders", query, after, "No orders to show."),
  ];
}

const line = ({ quantity, title, options }) =>
  h("li", `${quantity} × `, words(title), " ", chosenOptions(options));

/** Where an order stands, and what the merchant can do about it. */
class OrderStatus extends HTMLElement {
  #outlet = h("div");

  set order({ order_id, status, payment, total }) {
    if (status !== "placed") {
      fill(this, badge(status));
      return;
    }
    const isPaid = payment === "paid";
    const warning = `Cancel this order of ${formatMoney(total)}? Its stock is returned.`;
    fill(
      this,
      badge(isPaid ? "paid" : "unpaid"),
      !isPaid && this.#action("Mark paid", `orders/${order_id}/paid`),
      this.#action("Cancel", `orders/${order_id}/cancel`, warning),
      this.#outlet,
    );
  }

  #action(label, path, warning) {
    const work = async () => {
      if (!warning || confirm(warning)) this.order = await post(path);
    };
    return h(
      "button.small",
      { onclick: ({ target }) => attempt(work, target, this.#outlet) },
      label,
    );
  }
}

customElements.define("order-status", OrderStatus);
