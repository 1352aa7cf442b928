// The shopper's cart, as the server last stated it.

import { State } from "../lib/state.js";
import { call, identity, getOrDefault } from "./session.js";

export const cart = new State(null);
/** Its charges, coupon and address, while the cart is open. */
export const terms = new State(null);
/** The id of the last change that a button on this page made. */
export const ownChange = new State(null);

let queue = Promise.resolve();

export const refreshCart = () => enqueue(() => getOrDefault("cart", null));

export const addToCart = (product_id, variant_id) =>
  enqueue(() => change("cart/add", { body: { product_id, variant_id } }));

/** `by` counts from the cart as it then is, so that quick presses add up. */
export const stepLine = ({ product_id, variant_id }, by) =>
  enqueue(() => {
    const isIt = (line) => line.product_id === product_id && line.variant_id === variant_id;
    const line = cart.value?.lines.find(isIt);
    if (!line) return cart.value;
    const body = { product_id, variant_id, quantity: Math.max(line.quantity + by, 0) };
    return change("cart/update", { body, repeatable: true });
  });

export const removeLine = (line) => stepLine(line, -Infinity);

export async function undoChange(change_id) {
  try {
    await enqueue(() => call("POST", "cart/undo", { body: { change_id } }));
  } catch (error) {
    refreshCart(); // it may have changed elsewhere
    throw error;
  }
}

async function change(route, options) {
  const changed = await call("POST", route, options);
  ownChange.set(changed.change_id);
  return changed;
}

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
