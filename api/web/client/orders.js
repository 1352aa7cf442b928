// The shopper's orders, as the server last stated them.

import { State } from "../lib/state.js";
import { latestOnly } from "../lib/timing.js";
import { path } from "./http.js";
import { call, identity, getOrDefault } from "./session.js";

export const orders = new State([]);

const nextSignal = latestOnly();

export async function refreshOrders() {
  orders.set((await getOrDefault("orders", { items: [] }, { signal: nextSignal() })).items);
}

export async function cancelOrder({ order_id }) {
  // Also after a refusal, which means that the order has moved on.
  await call("POST", path`orders/${order_id}/cancel`, { repeatable: true }).finally(refreshOrders);
}

identity.addEventListener("change", () => orders.set([]));
