// Who is shopping: a guest, made when first needed, or the merchant's own customer.

import { State } from "../lib/state.js";
import { bodyOf, json, request } from "./http.js";
import { load, save } from "./saved.js";

/** Changes whenever the shopper may have become someone else. */
export const identity = new State(0);
/** The last of the merchant's tokens that the server refused. */
export const refusedToken = new State(null);

let customerToken = null;
let newGuest = null;

export const hasSession = () => Boolean(customerToken ?? load("token"));
const announce = () => identity.set(identity.value + 1);

/** As `request`, for the shopper. One whose token has lapsed carries on as a new guest. */
export async function shopperRequest(method, path, options) {
  const token = await currentToken();
  try {
    return await request(method, path, { ...options, token });
  } catch (problem) {
    if (problem.status !== 401) throw problem;
    discard(token);
    return request(method, path, { ...options, token: await currentToken() });
  }
}

export const call = (method, path, options) => shopperRequest(method, path, options).then(bodyOf);

/**
 * Takes the merchant's token, or null to sign out, and brings the guest's cart along.
 * Gives the lines that did not fit.
 */
export async function signIn(token) {
  customerToken = token;
  const body = { guest_token: load("token") };
  try {
    if (!(token && body.guest_token)) return [];
    const { left_out } = await json("POST", "shoppers/merge", { token, body, repeatable: true });
    save("token", null);
    return left_out;
  } catch (problem) {
    if (problem.status === 401) discard(token);
    else if (problem.code === "guest_token_invalid") save("token", null);
    else throw problem;
    return [];
  } finally {
    announce();
  }
}

export async function erase() {
  await call("DELETE", "shoppers/me");
  save("token", null);
  announce();
}

async function currentToken() {
  if (hasSession()) return customerToken ?? load("token");
  newGuest ??= json("POST", "shoppers", { repeatable: true }).finally(() => (newGuest = null));
  const { token } = await newGuest;
  save("token", token);
  return token;
}

function discard(token) {
  if (token === customerToken) {
    customerToken = null;
    refusedToken.set(token);
  } else if (token === load("token")) {
    save("token", null);
  }
  announce();
}
