// The cart's fields for an address and a coupon, where the shop takes them.

import { amendTerms, terms } from "../client/cart.js";
import { t } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../parts/buttons.js";

const FIELDS = {
  coupon: {
    valueIn: ({ coupon, unused_coupon }) => coupon ?? unused_coupon?.code,
    isAsked: ({ takes_coupons }) => takes_coupons,
    attributes: { maxlength: 40, autocomplete: "off" },
  },
  address: {
    valueIn: ({ address }) => address,
    isAsked: ({ needs_address }) => needs_address,
    attributes: { maxlength: 300, autocomplete: "street-address" },
  },
};

class TermFields extends Component {
  draw() {
    fill(
      this,
      Object.keys(FIELDS).map((name) => this.#field(name)),
    );
  }

  /** Saves all that is typed, each by itself, so that a wrong coupon does not cost the address. */
  async save() {
    const typed = [...this.querySelectorAll("input")].filter(({ value }) => value.trim());
    const results = await Promise.allSettled(
      typed.map(({ name, value }) => amendTerms({ [name]: value })),
    );
    const refused = results.findIndex(({ status }) => status === "rejected");
    if (refused < 0) return;
    typed[refused].focus();
    throw results[refused].reason;
  }

  /** It is drawn again only when its own value changes, or what is being typed would be lost. */
  #field(name) {
    const { valueIn, isAsked } = FIELDS[name];
    const place = h("div");
    let drawn;
    this.watch([terms], (known) => {
      const value = known && (valueIn(known) ?? (isAsked(known) ? "" : null));
      if (value === drawn) return;
      const hadFocus = place.contains(document.activeElement);
      drawn = value;
      place.hidden = value === null;
      fill(place, value ? savedField(name, value) : value === "" && this.#form(name));
      if (hadFocus) place.querySelector("input, button")?.focus();
    });
    return place;
  }

  #form(name) {
    const { label, use } = t.termFields[name];
    const text = { name, "aria-label": label, placeholder: label, required: true };
    const onsubmit = (event) => {
      event.preventDefault();
      return this.save();
    };
    const input = h("input.field", { ...text, ...FIELDS[name].attributes });
    return h("form.term", { onsubmit }, input, h("button.button", use));
  }
}

function savedField(name, value) {
  const { label, remove } = t.termFields[name];
  const button = iconButton("trash", remove, () => amendTerms({ [name]: "" }));
  return h("div.term", h("p", h("span.muted", label), h("br"), value), button);
}

export const termFields = define("shop-terms", TermFields);
