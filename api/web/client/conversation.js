// The thread on show, and what the shopper can do in it.

import { newId } from "../lib/ids.js";
import { State } from "../lib/state.js";
import { refreshCart } from "./cart.js";
import { path, Problem } from "./http.js";
import { language } from "./language.js";
import { notePreferencesChanged } from "./preferences.js";
import { load, save } from "./saved.js";
import { call, hasSession, identity } from "./session.js";
import { OutOfStep, Thread } from "./thread.js";
import { Turn } from "./turn.js";
import { viewIn } from "./view.js";

const OUTBOX_MS = 5 * 60_000; // later than this, sending it would surprise the shopper

export const thread = new State(new Thread());

identity.addEventListener("change", () => show(new Thread()));

function show(another) {
  thread.value.leave();
  thread.set(another);
}

/** Opens a stored thread, or a new one if there is no id. */
export async function openThread(id = null) {
  show(new Thread(id));
  save("thread", id);
  if (!id) return;
  try {
    await thread.value.load();
    await refreshCart();
  } catch (error) {
    if (error instanceof OutOfStep) return openThread(id);
    if (error.code === "thread_not_found") return openThread();
    if (error.name !== "AbortError") throw error;
  }
}

/** Carries on where the last page left off, even if it never heard back about a message. */
export async function restoreThread() {
  await openThread(hasSession() ? load("thread") : null);
  const unanswered = hasSession() ? load("outbox") : null;
  if (Date.now() - unanswered?.sentAt < OUTBOX_MS) await run(new Turn(unanswered));
}

/** `extras` are further fields of the request, such as `image_id`. */
export async function say(message, extras = {}) {
  const view = await viewIn(thread.value);
  const ids = { thread_id: thread.value.id, message_id: newId() };
  const body = { message, language: language.value, ...view, ...extras, ...ids };
  const request = { route: "chat/stream", body };
  return run(new Turn({ said: message, imageId: body.image_id, request }));
}

/** `said` stands for the answer in the transcript. */
export async function answer({ thread_id, interrupt_id }, answer, said) {
  const body = { thread_id, interrupt_id, answer, ...(await viewIn(thread.value)) };
  return run(new Turn({ said, request: { route: "chat/resume", body } }));
}

export function retry(turn) {
  const { body } = turn.request;
  // With its old id, a message that was taken would only replay its failure.
  return turn.id && body.message_id
    ? say(body.message, body)
    : run(new Turn({ ...turn, id: null }));
}

export async function stop() {
  const current = thread.value;
  const turn = current.turns.value.at(-1);
  if (turn?.id) return call("POST", path`threads/${current.id}/cancel`, { repeatable: true });
  current.leave();
  turn?.problem.set(new Problem(0, { code: "not_sent" }));
}

async function run(turn) {
  const current = thread.value;
  if (current.activity.value) throw new Problem(409, { code: "thread_busy" });
  const { said, imageId, request } = turn;
  save("outbox", { said, imageId, request, sentAt: Date.now() });
  try {
    await current.run(turn, () => {
      save("thread", current.id);
      save("outbox", null);
    });
  } catch (error) {
    save("outbox", null);
    if (error.name !== "AbortError") await recover(current, turn, error);
    return;
  }
  if (turn.named("tool").some(({ name }) => name === "update_preferences"))
    notePreferencesChanged();
  // A turn that was cut short may have changed the cart without saying so.
  const isCutShort = ["cancelled", "failed"].includes(turn.status);
  if (isCutShort || turn.named("cart_action", "order").length) await refreshCart();
}

async function recover(current, turn, error) {
  const { body } = turn.request;
  if (error instanceof OutOfStep) return openThread(current.id);
  if (error.code === "thread_not_found" && body.message_id && !turn.id) {
    await openThread();
    return say(body.message, body);
  }
  if (["thread_not_found", "interrupt_not_pending"].includes(error.code)) {
    await openThread(current.id);
    throw error;
  }
  if (!(error instanceof Problem)) throw error;
  if (error.code === "guest_lapsed") {
    // Their thread is gone. Whether to send the message as a new guest is the shopper's choice.
    if (!body.message_id || turn.id) throw error;
    body.thread_id = null;
    thread.value.turns.set([turn]);
  }
  turn.problem.set(error);
}
