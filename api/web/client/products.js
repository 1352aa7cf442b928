import { json, path } from "./http.js";

const picturesOf = new Map();

export const getProduct = (id) => json("GET", path`products/${id}`);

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
