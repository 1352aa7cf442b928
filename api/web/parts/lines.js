// Lines of a cart, a quote or an order.

import { formatTime, t, term, titleOf } from "../client/language.js";
import { pictureOfLine } from "../client/products.js";
import { h } from "../lib/dom.js";
import { formatMoney } from "../lib/money.js";
import { picture } from "./product.js";

/** `controls` stand in place of the plain quantity. */
export function lineRow(line, controls) {
  const placeholder = picture(null);
  pictureOfLine(line).then((address) => placeholder.replaceWith(picture(address)));
  const options = Object.values(line.options).map(term).join(" · ");
  const each = formatMoney(line.unit_price);
  return h(
    "li.line",
    placeholder,
    h("div", h("p.strong.clamped", titleOf(line)), options && h("p.muted", options), controls),
    h("span.price", controls ? each : `${line.quantity} × ${each}`),
  );
}

export const totalRow = (total) => h("p.total", h("span", t.total), h("span", formatMoney(total)));

export const bill = ({ lines, total }) => [
  h(
    "ul.lines",
    lines.map((line) => lineRow(line)),
  ),
  totalRow(total),
];

export function orderCard(order, ...actions) {
  const isLive = order.status === "placed";
  const status = isLive && order.payment === "paid" ? "paid" : order.status;
  const badge = h(isLive ? "span.badge.good" : "span.badge", t.orderStatus[status] ?? status);
  return h(
    "article.card",
    h("div.card-head", h("h3", t.order), badge),
    h("p.muted.small", `${formatTime(order.created_at)} · ${order.order_id}`),
    bill(order),
    status === "placed" &&
      order.expires_at &&
      h("p.muted", t.lapsesAt(formatTime(order.expires_at))),
    actions,
  );
}
