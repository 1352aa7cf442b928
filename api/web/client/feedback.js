import { State } from "../lib/state.js";
import { thread } from "./conversation.js";
import { call, getOrDefault } from "./session.js";

/** "like" or "dislike", by product id. */
export const signals = new State({});

export async function refreshSignals() {
  signals.set(await getOrDefault("feedback", {}));
}

export async function rate(product_id, signal) {
  const body = { thread_id: thread.value.id, product_id, signal };
  await call("POST", "feedback", { body, repeatable: true });
  signals.set({ ...signals.value, [product_id]: signal });
}
