// The ways into a product from a tile, a card or a table.

import { addToCart } from "../client/cart.js";
import { path } from "../client/http.js";
import { t, titleOf } from "../client/language.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { toast } from "../parts/toast.js";
import { showProduct } from "./dialog.js";

/** A real link, so that it can be copied or opened in a new tab. */
export function productLink(product) {
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showProduct(product.id, product.image);
  }
  const href = path`./?product=${product.id}`;
  return h("a.product-link", { href, onclick }, h("span.clamped", titleOf(product)));
}

/** Where there are options to choose, it opens the product instead. */
export function addButton(product) {
  if (!product.in_stock) return h("span.badge", t.soldOut);
  if (!product.price) return null;
  async function onclick() {
    if (Object.values(product.options).some((values) => values.length > 1)) {
      return showProduct(product.id, product.image);
    }
    await addToCart(product.id);
    toast(t.added(titleOf(product)));
  }
  const label = t.addNamed(titleOf(product));
  return h(
    "button.button.add",
    { onclick, "aria-label": label, title: t.addToCart },
    icon("plus"),
    h("span", t.add),
  );
}
