// One thread, kept in step with its event log whatever happens to the connection.

import { readEvents } from "../lib/sse.js";
import { State } from "../lib/state.js";
import { sleep } from "../lib/timing.js";
import { path } from "./http.js";
import { call, shopperRequest } from "./session.js";
import { Turn } from "./turn.js";

const LONGEST_PAUSE = 5; // seconds

/** The log holds a turn that was not sent from here, but from another tab, say. */
export class OutOfStep extends Error {}

export class Thread {
  turns = new State([]);
  /** The event of the open question. */
  pending = new State(null);
  /** "loading", "running", "reconnecting", or null. */
  activity = new State(null);

  #lastEventId = 0;
  #connection = new AbortController();

  constructor(id = null) {
    this.id = id;
  }

  /** Hangs up, which cancels nothing on the server. */
  leave() {
    this.#connection.abort();
    this.#connection = new AbortController();
    this.activity.set(null);
  }

  /** Rebuilds the history, and follows a running turn to its end. */
  async load() {
    const { signal } = this.#connection;
    await this.#retryUntilDone("loading", signal, async () => {
      const stored = await call("GET", path`threads/${this.id}`, { signal });
      if (!this.#lastEventId) this.turns.set(stored.messages.filter(isShoppers).map(turnOf));
      if (stored.running) this.activity.set("running");
      await this.#read(await this.#laterEvents(signal));
      // The log does not tell of a quote that was withdrawn from outside the thread.
      if (!stored.running) this.pending.set(stored.pending);
      return this.turns.value.every((turn) => turn.status);
    });
  }

  /** Sends a turn and follows it. Its request carries an id, so it may arrive twice. */
  async run(turn, onAccepted) {
    const { signal } = this.#connection;
    const { route, body } = turn.request;
    this.turns.set([...this.turns.value.filter(({ id }) => id), turn]);
    await this.#retryUntilDone("running", signal, async () => {
      const stream = turn.id
        ? this.#laterEvents(signal)
        : shopperRequest("POST", route, { body, signal });
      await this.#read(await stream, (event) => {
        this.activity.set("running");
        if (turn.id) return;
        [this.id, turn.id] = [event.thread_id, event.turn_id];
        onAccepted();
        if (event.seq !== this.#lastEventId + 1) throw new OutOfStep();
      });
      return turn.status;
    });
  }

  async #retryUntilDone(activity, signal, attempt) {
    this.activity.set(activity);
    try {
      for (let pause = 0.25; ; pause = Math.min(pause * 2, LONGEST_PAUSE)) {
        try {
          if (await attempt()) return;
        } catch (error) {
          if (!this.#isTransient(error)) throw error;
          pause = Math.max(pause, error.retryAfter);
        }
        signal.throwIfAborted();
        this.activity.set("reconnecting");
        await sleep(pause);
      }
    } finally {
      if (!signal.aborted) this.activity.set(null);
    }
  }

  /** A message that meets the rate limit is left for the shopper to send again. */
  #isTransient(error) {
    const isUnsent = this.turns.value.at(-1)?.id === null;
    return error.isOutage || (error.status === 429 && !isUnsent);
  }

  #laterEvents(signal) {
    const headers = { "Last-Event-ID": this.#lastEventId };
    return shopperRequest("GET", path`threads/${this.id}/events`, { headers, signal });
  }

  async #read(response, notice = () => {}) {
    for await (const event of readEvents(response)) {
      notice(event);
      const turn = this.turns.value.findLast(({ id }) => id === event.turn_id);
      if (!turn) throw new OutOfStep();
      this.#lastEventId = event.seq;
      turn.add(event);
      if (turn.status === "completed") this.pending.set(null);
      if (turn.status === "interrupted") this.pending.set(turn.events.value.findLast(isQuestion));
    }
  }
}

const isShoppers = ({ role }) => role === "user";
const isQuestion = (event) => event.interrupt_id;
const turnOf = ({ turn_id, content, image_id }) =>
  new Turn({ id: turn_id, said: content, imageId: image_id });
