import { fill, h } from "../../lib/dom.js";
import { formatMoney } from "../../lib/money.js";
import { get, json, post } from "../api.js";
import { SHOPPER, WHEN } from "../parts/columns.js";
import { attempt, choice, field, form } from "../parts/forms.js";
import { heading, panel } from "../parts/panels.js";
import { figure, pagedTable, subject, table } from "../parts/table.js";
import { badge, chosenOptions, idLink, time, words } from "../parts/text.js";

export const title = "Orders";

const STATUSES = {
  "": "All",
  placed: "Placed",
  shipped: "Shipped",
  delivered: "Delivered",
  cancelled: "Cancelled",
  expired: "Expired",
};
const ORDER = { Order: ({ order_id }) => idLink(order_id, "audit", { about: order_id }) };
const COLUMNS = {
  Items: subject((order) => h("div", h("ul", order.lines.map(line)), terms(order))),
  Total: figure((order) => formatMoney(order.total)),
  ...ORDER,
  ...SHOPPER,
  ...WHEN,
  Status: (order) => Object.assign(h("order-status"), { order }),
};
const WEBHOOKS = {
  "Last failure": subject((message) => message.last_error ?? "None yet"),
  Event: (message) => message.type,
  ...ORDER,
  Tries: figure((message) => message.attempts),
  ...WHEN,
};

export async function render({ query }) {
  const after = (_, offset) => ({ offset });
  const [{ items, total }, orders] = await Promise.all([
    get("webhooks"),
    pagedTable(COLUMNS, "orders", query, after, "No orders to show."),
  ]);
  return [
    heading(title, choice("orders", query, "status", STATUSES)),
    total > 0 && panel(`Webhooks not yet delivered: ${total}`, table(WEBHOOKS, items)),
    orders,
  ];
}

function terms({ charges, coupon, address }) {
  const { discount, delivery, tax } = charges ?? {};
  const parts = [
    discount && `${coupon} −${formatMoney(discount)}`,
    delivery && `delivery ${formatMoney(delivery)}`,
    tax && `${tax.included ? "included tax" : "tax"} ${formatMoney(tax.amount)}`,
  ];
  return [charges && h("p.muted", joinParts(parts)), address && h("p", words(address))];
}

const statusBody = (status, tracking) => json({ status, tracking });

const joinParts = (parts) => parts.filter(Boolean).join(" · ");

const line = ({ quantity, title, options }) =>
  h("li", `${quantity} × `, words(title), " ", chosenOptions(options));

/** Where an order stands, and what the merchant can do about it. */
class OrderStatus extends HTMLElement {
  #outlet = h("div");

  set order({ order_id, status, payment, total, tracking, expires_at }) {
    if (["cancelled", "expired"].includes(status)) {
      fill(this, badge(status));
      return;
    }
    const [isPaid, isPlaced, path] = [
      payment === "paid",
      status === "placed",
      `orders/${order_id}`,
    ];
    const warning = `Cancel this order of ${formatMoney(total)}? Its stock is returned.`;
    fill(
      this,
      !isPlaced && badge(status, "good"),
      badge(isPaid ? "paid" : "unpaid"),
      expires_at && this.#action("Accept", `${path}/accept`),
      !isPaid && this.#action("Mark paid", `${path}/paid`),
      isPlaced && h("button.small", { onclick: () => this.#askForTracking(path) }, "Ship"),
      isPlaced && this.#action("Cancel", `${path}/cancel`, { warning }),
      status === "shipped" &&
        this.#action("Mark delivered", `${path}/status`, { body: statusBody("delivered") }),
      expires_at && h("p.muted", "Unless accepted, paid or shipped, it expires ", time(expires_at)),
      tracking && h("p.muted", words(joinParts([tracking.carrier, tracking.number]))),
      fill(this.#outlet),
    );
  }

  #askForTracking(path) {
    const ship = async (element) => {
      const given = [...new FormData(element)].filter(([, value]) => value.trim());
      const tracking = given.length ? Object.fromEntries(given) : null;
      this.order = await post(`${path}/status`, statusBody("shipped", tracking));
    };
    const fields = [
      field("Carrier", h("input", { name: "carrier", maxlength: 100 })),
      field("Tracking number", h("input", { name: "number", maxlength: 100 })),
      field("Tracking link", h("input", { name: "url", type: "url" })),
    ];
    fill(this.#outlet, form(ship, "Mark shipped", fields))
      .querySelector("input")
      .focus();
  }

  #action(label, path, { warning, body } = {}) {
    const work = async () => {
      if (!warning || confirm(warning)) this.order = await post(path, body);
    };
    return h(
      "button.small",
      { onclick: ({ target }) => attempt(work, target, this.#outlet) },
      label,
    );
  }
}

customElements.define("order-status", OrderStatus);
