import { State } from "../lib/state.js";

/** What the shopper said, and the events that came of it. */
export class Turn {
  events = new State([]);
  /** The `Problem` with which the server refused the turn, or null. */
  problem = new State(null);

  /** One that was sent from this page has its `request`, and no `id` until its first event. */
  constructor({ id = null, said, imageId = null, request = null }) {
    Object.assign(this, { id, said, imageId, request });
  }

  get status() {
    return this.events.value.at(-1)?.status;
  }

  add(event) {
    const startsOver = event.event === "thinking" && event.stage === "restarted";
    this.events.set(startsOver ? [event] : [...this.events.value, event]);
  }

  named(...names) {
    return this.events.value.filter(({ event }) => names.includes(event));
  }
}
