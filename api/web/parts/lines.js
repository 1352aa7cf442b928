// Lines of a cart, a quote or an order.

import { t, term, titleOf } from "../client/language.js";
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
    h("div", h("p.strong", titleOf(line)), options && h("p.muted", options), controls),
    h("span.price", controls ? each : `${line.quantity} × ${each}`),
  );
}

export const totalRow = (total) => h("p.total", h("span", t.total), h("span", formatMoney(total)));

export const bill = ({ lines, total }) => [h("ul.lines", lines.map((line) => lineRow(line))), totalRow(total)];

export function orderCard(order, ...actions) {
  const when = new Date(order.created_at).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" });
  const status = h(order.status === "placed" ? "span.badge.good" : "span.badge", t.orderStatus[order.status] ?? order.status);
  return h(
    "article.card",
    h("div.card-head", h("h3", t.order), status),
    h("p.muted.small", `${when} · ${order.order_id}`),
    bill(order),
    actions,
  );
}
