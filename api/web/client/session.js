// Who is shopping: a guest, made when first needed, or the merchant's own customer.
// A page never changes customers. For another one, the widget loads a new frame.

import { State } from "../lib/state.js";
import { bodyOf, json, Problem, request } from "./http.js";
import { load, onSavedElsewhere, save, waitForOtherTabs } from "./saved.js";

let visit = new AbortController();

/** A signal that aborts, and is replaced, when the shopper is erased or their guest token ends. */
export const identity = new State(visit.signal);
/** The merchant's token, in the widget of a signed-in customer. */
export const customerToken = new State(null);
/** The last of the merchant's tokens that the server refused. */
export const refusedToken = new State(null);

let guest = null; // the id of the guest whose data the page shows
let newGuest = null;

const heldToken = () => customerToken.value ?? load("token");
export const hasSession = () => Boolean(heldToken());

/** A `request` with the shopper's token. Without one, a POST creates a guest, and others throw. */
export async function shopperRequest(method, path, options = {}) {
  const signal = AbortSignal.any([identity.value, options.signal].filter(Boolean));
  syncGuest();
  signal.throwIfAborted();
  const token = heldToken() ?? (method === "POST" ? await guestToken() : null);
  if (!token) throw new Problem(401, { code: "no_session" });
  try {
    return await request(method, path, { ...options, token, signal });
  } catch (problem) {
    signal.throwIfAborted();
    throw problem.status === 401 ? handleRefusedToken(token) : problem;
  }
}

export const call = (method, path, options) => shopperRequest(method, path, options).then(bodyOf);

/** A GET for the shopper. Returns `fallback`, without a request, if there is no session yet. */
export const getOrDefault = async (path, fallback, options) =>
  hasSession() ? call("GET", path, options) : fallback;

/** For the routes that anyone may call. With the token, products come with the shopper's warnings. */
export const callAsAnyone = (method, path, options) =>
  json(method, path, { ...options, token: heldToken() });

/** Gives the ids of the open orders, which keep their address until they are done. */
export async function erase() {
  const reply = await call("DELETE", "shoppers/me");
  forgetShopper();
  return reply?.kept_orders ?? [];
}

export async function renewGuestToken() {
  if (customerToken.value || !hasSession()) return;
  save("token", (await call("POST", "tokens", { body: {} })).token);
}

/** Creates a guest, unless another tab does so first. */
async function makeGuest() {
  await waitForOtherTabs();
  if (!load("token")) {
    const { token } = await json("POST", "shoppers", { repeatable: true });
    if (!load("token")) save("token", token);
  }
  syncGuest();
  return load("token");
}

const guestToken = () => (newGuest ??= makeGuest().finally(() => (newGuest = null)));

function handleRefusedToken(token) {
  if (customerToken.value) {
    refusedToken.set(token);
    return new Problem(401, { code: "sign_in_lapsed" });
  }
  forgetShopper();
  return new Problem(401, { code: "guest_lapsed" });
}

function forgetShopper() {
  for (const name of ["token", "thread", "outbox"]) save(name, null);
  guest = null;
  startOver();
}

/** Another tab may have erased the guest, or signed them in. */
function syncGuest() {
  const before = guest;
  guest = subjectOf(load("token"));
  if (before && before !== guest) startOver();
}

function startOver() {
  visit.abort();
  visit = new AbortController();
  identity.set(visit.signal);
}

function subjectOf(jwt) {
  try {
    return JSON.parse(atob(jwt.split(".")[1].replaceAll("-", "+").replaceAll("_", "/"))).sub;
  } catch {
    return null;
  }
}

onSavedElsewhere(syncGuest);
