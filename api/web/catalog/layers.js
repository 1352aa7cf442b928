// A product, and on a phone the assistant, lie over the catalogue. Each has an entry in the
// browser's history, so that Back closes it, and closing it leaves no entry behind.

import { isOpen, narrow } from "../chat/asking.js";
import { hideProduct, shownProduct, showProduct } from "../product/dialog.js";
import { addressOf, optionFilters, parameters, query } from "./address.js";

const recorded = () => ({
  product: parameters().get("product"),
  assistant: history.state?.assistant ?? false,
});

export function keepLayersInHistory() {
  shownProduct.addEventListener("change", () => record("product", shownProduct.value));
  isOpen.addEventListener("change", () => record("assistant", isOpen.value && narrow.matches));
  query.addEventListener("change", () => recorded().product || hideProduct());
  addEventListener("popstate", restoreLayers);
  restoreLayers();
}

function record(layer, value) {
  if (recorded()[layer] === value) return;
  const { product, assistant } = { ...recorded(), [layer]: value };
  const address = addressOf({ ...query.value, product });
  if (value) history.pushState({ assistant, openedFor: layer }, "", address);
  else if (history.state?.openedFor === layer) history.back();
  else history.replaceState({ ...history.state, assistant }, "", address);
}

function restoreLayers() {
  const { product, assistant } = recorded();
  isOpen.set(assistant);
  if (product === shownProduct.value) return;
  return product ? showProduct(product, { filters: optionFilters() }) : hideProduct();
}
