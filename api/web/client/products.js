import { json, path } from "./http.js";
import { callAsAnyone } from "./session.js";

const picturesOf = new Map();

export const getProduct = (id) => callAsAnyone("GET", path`products/${id}`);

/** By option, the values that `filters` leave. Each has a `name`, `values` and maybe `excluded`. */
export async function fittingValues(product_id, filters) {
  if (!filters.length) return {};
  return json("POST", "options/match", { body: { product_id, filters }, repeatable: true });
}

/** A line of a cart or an order names no picture, so its product is asked, once. */
export async function pictureOfLine({ product_id, variant_id }) {
  if (!picturesOf.has(product_id))
    picturesOf.set(
      product_id,
      getProduct(product_id).catch(() => null),
    );
  const product = await picturesOf.get(product_id);
  return product?.variants.find(({ id }) => id === variant_id)?.image ?? product?.image;
}
