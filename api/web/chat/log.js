import { t } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { exchange } from "./exchange.js";
import { welcome } from "./welcome.js";

/** The turns of one `thread`. */
class Log extends Component {
  #drawn = new Map();
  #list = h("div.log", { role: "log", "aria-label": t.conversation, tabindex: 0 });
  #isFollowing = true;
  #growth = new ResizeObserver(() => this.#isFollowing && this.#scrollToLatest());

  draw() {
    const { thread } = this;
    const connection = h("p.connection", { role: "status" });
    fill(this, fill(this.#list, !thread.id && welcome()), connection);
    this.watch([thread.turns], (turns) => this.#show(turns));
    this.watch([thread.activity], (activity) => {
      // A screen reader then reads a reply once, whole, and not word by word.
      this.#list.ariaBusy = String(Boolean(activity));
      fill(connection, activity === "reconnecting" && t.reconnecting);
    });
    for (const takingOver of ["wheel", "pointerdown", "keydown"]) {
      this.addEventListener(takingOver, () => (this.#isFollowing = false), { passive: true });
    }
    this.signal.onabort = () => this.#growth.disconnect();
  }

  #show(turns) {
    if (turns.length) this.querySelector(".welcome")?.remove();
    for (const [turn, element] of this.#drawn) if (!turns.includes(turn)) element.remove();
    for (const turn of turns.filter((turn) => !this.#drawn.has(turn))) {
      const element = this.#list.appendChild(exchange({ turn, thread: this.thread, tabIndex: -1 }));
      this.#drawn.set(turn, element);
      this.#growth.observe(element);
      this.#isFollowing = true;
      // The button that sent it is gone, or far from the reply, so Tab must go on from here.
      const isTyping = document.activeElement.closest("shop-composer");
      if (turn.request && !isTyping) element.focus({ preventScroll: true });
    }
  }

  /** Shows as much of the latest turn as fits, from its start. A question or advice comes first. */
  #scrollToLatest() {
    const latest = this.#list.lastElementChild;
    const overlong = latest.querySelector(".said").offsetHeight - this.#list.clientHeight / 3;
    this.#list.scrollTo(0, latest.offsetTop + Math.max(overlong, 0));
    latest.querySelector(".answers:enabled, .advice")?.scrollIntoView({ block: "nearest" });
  }
}

export const log = define("shop-log", Log);
