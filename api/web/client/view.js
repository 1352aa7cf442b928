// What the shopper is looking at, which goes with each message.

import { newId } from "../lib/ids.js";

const NOTHING = { product_id: null, variant_id: null, product_url: null, view_id: null };

let opened = null;
let readHostPage = () => null;
let movedOnIn; // the thread in which an opened product took over from the host page's
let hostView;

/** Each call is a new look, which turns the conversation to the product again. */
export function lookAt(product_id, variant_id) {
  opened = { product_id, variant_id, view_id: newId() };
}

export function lookAway() {
  opened = null;
}

/** In the widget, the merchant's page may show a product too. */
export function useHostPage(read) {
  readHostPage = read;
}

/** The fields of a chat request in this thread. */
export async function viewIn(thread) {
  const own = opened;
  const page = await readHostPage();
  if (JSON.stringify(page) !== hostView) [hostView, movedOnIn] = [JSON.stringify(page), null];
  if (own) movedOnIn = thread;
  return { ...NOTHING, ...(movedOnIn === thread ? own : page) };
}
