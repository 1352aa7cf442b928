/** A value that can be watched. */
export class State extends EventTarget {
  #value;

  constructor(value) {
    super();
    this.#value = value;
  }

  get value() {
    return this.#value;
  }

  set(value) {
    if (value === this.#value) return;
    this.#value = value;
    this.dispatchEvent(new Event("change"));
  }

  /** Calls `react` now, and after each change until `signal` aborts. */
  watch(react, signal) {
    this.addEventListener("change", () => react(this.#value), { signal });
    react(this.#value);
  }
}
