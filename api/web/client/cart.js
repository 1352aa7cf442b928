// The shopper's cart, as the server last stated it.

import { State } from "../lib/state.js";
import { call, identity, getOrDefault } from "./session.js";

export const cart = new State(null);
/** Its charges, coupon and address, while the cart is open. */
export const terms = new State(null);

let queue = Promise.resolve();

export const refreshCart = () => enqueue(() => getOrDefault("cart", null));

export const addToCart = (product_id, variant_id) =>
  enqueue(() => call("POST", "cart/add", { body: { product_id, variant_id } }));

/** `by` counts from the cart as it then is, so that quick presses add up. */
export const stepLine = ({ product_id, variant_id }, by) =>
  enqueue(() => {
    const isIt = (line) => line.product_id === product_id && line.variant_id === variant_id;
    const line = cart.value?.lines.find(isIt);
    if (!line) return cart.value;
    const body = { product_id, variant_id, quantity: Math.max(line.quantity + by, 0) };
    return call("POST", "cart/update", { body, repeatable: true });
  });

export const removeLine = (line) => stepLine(line, -Infinity);

export const refreshTerms = () => enqueue(() => call("GET", "checkout/terms"), terms);

export const amendTerms = (body) =>
  enqueue(() => call("POST", "checkout/terms", { body, repeatable: true }), terms);

/** One request at a time, so that an old answer never replaces a newer one. */
async function enqueue(fetchState, state = cart) {
  const shopperSignal = identity.value;
  const done = queue.then(async () => {
    shopperSignal.throwIfAborted();
    state.set(await fetchState());
  });
  queue = done.catch(() => {});
  await done;
}

identity.addEventListener("change", () => [cart, terms].forEach((state) => state.set(null)));
