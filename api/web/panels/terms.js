// The cart's fields for a coupon and an address, where the shop takes them.

import { amendTerms } from "../client/cart.js";
import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { iconButton } from "../parts/buttons.js";

export const termFields = (terms) => [
  (terms.takes_coupons || codeOf(terms)) &&
    field("coupon", codeOf(terms), { maxlength: 40, autocomplete: "off" }),
  terms.needs_address &&
    field("address", terms.address, { maxlength: 300, autocomplete: "street-address" }),
];

const codeOf = ({ coupon, unused_coupon }) => coupon ?? unused_coupon?.code;

/** Shows what is set, with a button that removes it, or else asks for it. */
function field(name, value, attributes) {
  const { label, use, remove } = t.termFields[name];
  const control = { "data-control": name };
  if (value) {
    const button = iconButton("trash", remove, () => amendTerms({ [name]: "" }), control);
    return h("div.term", h("p", h("span.muted", label), h("br"), value), button);
  }
  const text = { "aria-label": label, placeholder: label, required: true, ...attributes };
  const input = h("input.field", { ...text, ...control });
  function onsubmit(event) {
    event.preventDefault();
    return amendTerms({ [name]: input.value });
  }
  return h("form.term", { onsubmit }, input, h("button.button", control, use));
}
