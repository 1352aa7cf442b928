// Lines of a cart, a quote or an order.

import { formatTime, t, term, titleOf } from "../client/language.js";
import { pictureOfLine } from "../client/products.js";
import { h, webLink } from "../lib/dom.js";
import { formatMoney, times } from "../lib/money.js";
import { picture, warning, warningsOf } from "./product.js";

/** `controls` stand in place of the plain quantity. */
export function lineRow(line, controls) {
  const placeholder = picture(null);
  pictureOfLine(line).then((address) => placeholder.replaceWith(picture(address)));
  const options = Object.values(line.options).map(term).join(" · ");
  const { quantity, unit_price: each } = line;
  return h(
    "li.line",
    placeholder,
    h("div", h("p.strong.clamped", titleOf(line)), options && h("p.muted", options), controls),
    h(
      "div.line-price",
      h("p.price", formatMoney(times(each, quantity))),
      quantity > 1 && h("p.muted.small", `${quantity} × ${formatMoney(each)}`),
    ),
    warningsOf(line),
  );
}

export const totalRow = (total) => h("p.total", h("span", t.total), h("span", formatMoney(total)));

/** The lines and all the terms of a cart, a quote or an order. */
export const bill = (terms) => [
  h(
    "ul.lines",
    terms.lines.map((line) => lineRow(line)),
  ),
  terms.quote_id && warningsOf(terms), // a cart has them on its lines
  totals(terms),
  terms.address && detail(t.deliverTo, terms.address),
];

export function totals({ total, charges, coupon, unused_coupon: unused, hand_off_to: store }) {
  const { tax } = charges ?? {};
  const note = (text) => h("p.muted.small", text);
  return [
    charges && h("dl.charges", chargeRows(charges, coupon)),
    totalRow(total),
    tax?.included && note(t.includesTax(formatMoney(tax.amount), Number(tax.percent))),
    unused && note(t.unusedCoupon[unused.reason](unused.code, moneyIfAny(unused.minimum))),
    store && note(t.storeAdds(store, coupon)),
  ];
}

const moneyIfAny = (money) => money && formatMoney(money);
const detail = (name, ...value) => h("p.detail", h("span.muted", name), h("br"), value);

function chargeRows({ subtotal, discount, delivery, tax }, coupon) {
  const row = (name, value) => h("div", h("dt", name), h("dd", value));
  return [
    row(t.subtotal, formatMoney(subtotal)),
    discount && row(t.couponNamed(coupon), `−${formatMoney(discount)}`),
    delivery && row(t.delivery, Number(delivery.amount) ? formatMoney(delivery) : t.free),
    tax && !tax.included && row(t.tax(Number(tax.percent)), formatMoney(tax.amount)),
  ];
}

const outwardLink = (selector, url, label) =>
  h(selector, { href: webLink(url), target: "_blank", rel: "noopener noreferrer" }, label);

function tracking({ carrier, number, url }) {
  const words = [carrier, number].filter(Boolean).join(" · ");
  return detail(t.tracking, url ? outwardLink("a", url, words || t.trackParcel) : words);
}

export function orderCard(order, ...actions) {
  const isLive = !["cancelled", "expired"].includes(order.status);
  const status = order.status === "placed" && order.payment === "paid" ? "paid" : order.status;
  const badge = h(isLive ? "span.badge.good" : "span.badge", t.orderStatus[status] ?? status);
  return h(
    "article.card",
    h("div.card-head", h("h3", t.order), badge),
    h("p.muted.small", `${formatTime(order.created_at)} · ${order.order_id}`),
    bill(order),
    order.tracking && tracking(order.tracking),
    status === "placed" && order.expires_at && warning(t.lapsesAt(formatTime(order.expires_at))),
    status === "expired" && h("p.muted", t.lapsed),
    actions,
  );
}

/** What approval gives where the merchant's own store takes the order. */
export const handoffCard = (handoff) =>
  h(
    "article.card",
    h("h3", t.notOrderedYet),
    bill(handoff),
    outwardLink("a.button.primary.large", handoff.url, t.continueAt(handoff.hand_off_to)),
  );
