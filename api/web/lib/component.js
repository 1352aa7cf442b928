/** A custom element that is drawn on entering the page, and stops watching when it leaves. */
export class Component extends HTMLElement {
  #lifetime;

  connectedCallback() {
    this.#lifetime = new AbortController();
    this.draw();
  }

  disconnectedCallback() {
    this.#lifetime.abort();
  }

  get signal() {
    return this.#lifetime.signal;
  }

  /** Calls `react` with the values of the states, now and whenever one changes. */
  watch(states, react) {
    const update = () => react(...states.map((state) => state.value));
    for (const state of states) state.addEventListener("change", update, { signal: this.signal });
    update();
  }
}

/** Registers an element, and returns a function that makes one with the given properties. */
export function define(name, component) {
  customElements.define(name, component);
  return (properties) => Object.assign(new component(), properties);
}
