import { ask } from "../chat/asking.js";
import { cart, refreshCart, removeLine, stepLine } from "../client/cart.js";
import { t, titleOf } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { iconButton } from "../parts/buttons.js";
import { emptyState, openDrawer } from "../parts/dialog.js";
import { lineRow, totalRow } from "../parts/lines.js";

export function openCart() {
  openDrawer(t.cart, cartPanel());
  return refreshCart();
}

export const checkoutButton = () =>
  h("button.button.primary", { onclick: () => ask(t.say.checkOut) }, t.checkOut);

class CartPanel extends Component {
  draw() {
    this.watch([cart], (current) => {
      const used = document.activeElement.dataset.control;
      fill(
        this,
        current?.lines.length
          ? contents(current)
          : emptyState("bag", t.cartEmpty, h("p.muted", t.cartHint)),
      );
      if (!used) return;
      const same = [...this.querySelectorAll("button")].find(
        ({ dataset }) => dataset.control === used,
      );
      (same ?? this.closest("dialog").querySelector("button")).focus();
    });
  }
}

const contents = ({ lines, total }) => [
  h(
    "div.drawer-body",
    h(
      "ul.lines",
      lines.map((line) => lineRow(line, controls(line))),
    ),
  ),
  h("div.drawer-foot", totalRow(total), checkoutButton(), h("p.muted.small", t.noPayment)),
];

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
