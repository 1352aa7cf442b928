import { ask } from "../chat/asking.js";
import {
  cart,
  ownChange,
  refreshCart,
  refreshTerms,
  removeLine,
  stepLine,
  terms,
} from "../client/cart.js";
import { t, titleOf } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../parts/buttons.js";
import { emptyState, openDrawer } from "../parts/dialog.js";
import { lineRow, totals } from "../parts/lines.js";
import { undoButton } from "../parts/undo.js";
import { termFields } from "./terms.js";

export function openCart() {
  openDrawer(t.cart, cartPanel());
  return refreshCart();
}

const checkOut = () => ask(t.say.checkOut);

export const checkoutButton = (onclick = checkOut) =>
  h("button.button.primary", { onclick }, t.checkOut);

class CartPanel extends Component {
  draw() {
    const [lines, fields, sums] = [h("ul.lines"), termFields(), h("div.sums")];
    const checkout = checkoutButton(() => fields.save().then(checkOut));
    const body = h("div.drawer-body", lines, fields);
    const onUndone = () => this.closest("dialog")?.querySelector("button").focus();
    const contents = [body, h("div.drawer-foot", sums, checkout, h("p.muted.small", t.noPayment))];
    terms.set(null);
    this.#redraw([cart], (current) => {
      const undo = undoButton({ changeId: ownChange.value, label: t.undoLast, onUndone });
      if (!current?.lines.length) {
        fill(this, emptyState("bag", t.cartEmpty, h("p.muted", t.cartHint), undo));
        return;
      }
      body.querySelector("shop-undo")?.remove();
      lines.after(undo);
      fill(
        lines,
        current.lines.map((line) => lineRow(line, controls(line))),
      );
      if (!this.contains(lines)) fill(this, contents);
      refreshTerms();
    });
    this.watch([cart, terms], (current, known) => {
      const bill = known?.charges ? known : { ...known, total: current?.total };
      if (bill.total) fill(sums, totals(bill));
    });
  }

  /** As `watch`, and the control that was in use keeps the focus. */
  #redraw(states, draw) {
    this.watch(states, (...values) => {
      const used = document.activeElement;
      draw(...values);
      if (!used.dataset.control || used.isConnected) return;
      const same = [...this.querySelectorAll("[data-control]")].find(
        ({ dataset }) => dataset.control === used.dataset.control,
      );
      (same ?? this.closest("dialog").querySelector("button")).focus();
    });
  }
}

function controls(line) {
  const title = titleOf(line);
  const button = (name, label, onclick) =>
    iconButton(name, label, onclick, {
      "data-control": [name, line.product_id, line.variant_id].join(),
    });
  const stepper = h(
    "div.stepper",
    button("minus", t.fewer(title), () => stepLine(line, -1)),
    h("output", { "aria-label": t.quantity }, line.quantity),
    button("plus", t.more(title), () => stepLine(line, 1)),
  );
  return h(
    "div.line-controls",
    line.available && line.stock !== 0 && stepper,
    shortage(line) && h("span.badge.warning", shortage(line)),
    button("trash", t.remove(title), () => removeLine(line)),
  );
}

/** Why checking out would be refused. Stock may have gone since the line was added. */
function shortage({ available, stock, quantity }) {
  if (!available) return t.unavailable;
  if (stock === null || stock >= quantity) return null;
  return stock ? t.onlyLeft(stock) : t.soldOut;
}

class CartButton extends Component {
  draw() {
    const [button, badge] = [iconButton("bag", t.cart, openCart), h("span.count")];
    fill(this, button).firstChild.append(badge);
    this.watch([cart], (current) => {
      const units = current?.lines.reduce((sum, line) => sum + line.quantity, 0) ?? 0;
      button.ariaLabel = t.cartWith(units);
      fill(badge, units || null);
    });
  }
}

const cartPanel = define("shop-cart", CartPanel);
export const cartButton = define("shop-cart-button", CartButton);
