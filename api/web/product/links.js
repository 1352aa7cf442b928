// The ways into a product from a tile, a card or a table.

import { addToCart, cart } from "../client/cart.js";
import { path } from "../client/http.js";
import { t, titleOf } from "../client/language.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openCart } from "../panels/cart.js";
import { toast } from "../parts/toast.js";
import { showProduct } from "./dialog.js";

/** A real link, so that it can be copied or opened in a new tab. */
export function productLink(product, filters) {
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showProduct(product.id, { pictured: product.image, filters });
  }
  const href = path`./?product=${product.id}`;
  return h("a.product-link", { href, onclick }, h("span.clamped", titleOf(product)));
}

/** Where there are options to choose or a warning to read, it opens the product instead. */
export function addButton(product, filters) {
  if (!product.in_stock) return h("span.badge", t.soldOut);
  if (!product.price) return null;
  async function onclick() {
    const hasChoices = Object.values(product.options).some((values) => values.length > 1);
    if (hasChoices || product.warnings?.length) {
      return showProduct(product.id, { pictured: product.image, filters });
    }
    await addToCart(product.id);
    // The card may be older than the allergy.
    const line = cart.value.lines.find(({ product_id }) => product_id === product.id);
    if (line?.warnings.length) return openCart();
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
