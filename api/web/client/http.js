// Requests to the API, sent again where that is safe.

import { sleep } from "../lib/timing.js";

const MOST_TRIES = 3;
const LONGEST_WAIT = 10; // seconds; for longer, the shopper is told instead

/** A problem document. Status 0 means that no answer came. */
export class Problem extends Error {
  constructor(status, { code = "unavailable_now", detail, ...facts } = {}, retryAfter = 1) {
    super(detail);
    Object.assign(this, { status, code, facts, retryAfter });
  }

  /** Whether the server may be back in a moment. */
  get isOutage() {
    return [0, 502, 503, 504].includes(this.status);
  }
}

/** Gives the `Response`. A `repeatable` request does no harm if it arrives twice. */
export async function request(method, path, options = {}) {
  const { repeatable = method !== "POST" } = options;
  for (let tries = 1; ; tries++) {
    try {
      return await sendOnce(method, path, options);
    } catch (problem) {
      // A 429 is sent before any work. A 503 may come after it.
      const isSafe = problem.status === 429 || (repeatable && problem.isOutage);
      if (!isSafe || tries === MOST_TRIES || problem.retryAfter > LONGEST_WAIT) throw problem;
      await sleep(problem.retryAfter);
    }
  }
}

export const bodyOf = (response) => (response.status === 204 ? null : response.json());

export const json = (method, path, options) => request(method, path, options).then(bodyOf);

/** As in path`threads/${id}`: whatever the id holds, it stays one segment or parameter. */
export const path = (parts, ...values) => String.raw(parts, ...values.map(encodeURIComponent));

async function sendOnce(method, path, { body, token, headers: extra, signal }) {
  const headers = new Headers(extra);
  headers.set("Accept-Language", document.documentElement.lang);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body && !(body instanceof FormData)) {
    headers.set("Content-Type", "application/json");
    body = JSON.stringify(body);
  }
  const response = await fetch(`api/${path}`, { method, headers, body, signal }).catch(() => {
    signal?.throwIfAborted();
    throw new Problem(0, { code: "offline" });
  });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({})); // a proxy's error is not JSON
  throw new Problem(response.status, problem, Number(response.headers.get("Retry-After")) || 1);
}
