// The ways into a product from a tile, a card or a table.

import { addToCart, cart } from "../client/cart.js";
import { path } from "../client/http.js";
import { t, titleOf } from "../client/language.js";
import { storefront } from "../client/storefront.js";
import { h, webLink } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openCart } from "../panels/cart.js";
import { toast } from "../parts/toast.js";
import { undoButton } from "../parts/undo.js";
import { showProduct } from "./dialog.js";

/** A real link, so that it can be copied or opened in a new tab. */
export function productLink(product, filters) {
  const title = h("span.clamped", titleOf(product));
  const onSite = merchantsPage(product);
  if (onSite) return h("a.product-link", onSite, title);
  function onclick(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    showProduct(product.id, { pictured: product.image, filters });
  }
  const href = path`./?product=${product.id}`;
  return h("a.product-link", { href, onclick }, title);
}

/** In the widget, the product's own page. Another site has no widget, so it gets a new tab. */
function merchantsPage({ url }) {
  const { hostPage } = storefront;
  const href = hostPage && url && webLink(URL.parse(url, hostPage)?.href);
  if (!href) return null;
  const isSameSite = new URL(href).origin === new URL(hostPage).origin;
  return { href, target: isSameSite ? "_top" : "_blank", rel: "noopener" };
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
    const action = undoButton({ changeId: cart.value.change_id, onUndone: () => toast(t.undone) });
    toast(t.added(titleOf(product)), { action });
  }
  const label = t.addNamed(titleOf(product));
  return h(
    "button.button.add",
    { onclick, "aria-label": label, title: t.addToCart },
    icon("plus"),
    h("span", t.add),
  );
}
