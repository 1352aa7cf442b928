import { t } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { exchange } from "./exchange.js";
import { welcome } from "./welcome.js";

/** The turns of one `thread`. */
class Log extends Component {
  #drawn = new Map();

  draw() {
    const { thread } = this;
    const list = h("div.log", { role: "log", "aria-label": t.conversation, tabindex: 0 });
    const connection = h("p.connection", { role: "status" });
    fill(this, list, connection);
    if (!thread.id) list.append(welcome());
    this.watch([thread.turns], (turns) => this.#show(list, turns));
    this.watch([thread.activity], (activity) => {
      // A screen reader then reads a reply once, whole, and not word by word.
      list.ariaBusy = String(Boolean(activity));
      fill(connection, activity === "reconnecting" && t.reconnecting);
      if (!activity) requestAnimationFrame(() => showQuestion(list));
    });
  }

  #show(list, turns) {
    if (turns.length) list.querySelector(".welcome")?.remove();
    for (const [turn, element] of this.#drawn) if (!turns.includes(turn)) element.remove();
    for (const turn of turns.filter((turn) => !this.#drawn.has(turn))) {
      this.#drawn.set(turn, list.appendChild(exchange({ turn, thread: this.thread })));
    }
    // The latest message goes to the top, and its reply grows below it, so nothing jumps.
    const toLatest = () => list.scrollTo(0, list.lastElementChild?.offsetTop ?? 0);
    if (turns.length) requestAnimationFrame(toLatest);
  }
}

function showQuestion(list) {
  list.scrollTo(0, Math.max(list.scrollTop, list.querySelector("shop-exchange:last-child")?.offsetTop ?? 0));
  list.querySelector("fieldset.answers:enabled")?.scrollIntoView({ block: "nearest" });
}

export const log = define("shop-log", Log);
