import { h } from "../lib/dom.js";

/** What an event is drawn into. The words stand first, though they are sent after the cards. */
export class Reply {
  prose = h("p.prose");
  element = h("div.reply", this.prose);

  /** Sentences that a card shows, which the prose need not repeat. */
  onCards = [];

  #exchange;

  constructor(exchange) {
    this.#exchange = exchange;
    this.turn = exchange.turn;
    this.thread = exchange.thread;
  }

  add(node) {
    if (node) this.element.append(node);
  }

  /** What the last search before this event asked of options. */
  optionFilters({ seq }) {
    const searches = this.thread.turns.value.flatMap((turn) => turn.named("criteria_card"));
    const criteria = searches.findLast((search) => search.seq < seq)?.criteria ?? [];
    return criteria.filter(({ facet }) => facet === "option");
  }

  /** As `Component.watch`. */
  watch(states, react) {
    this.#exchange.watch(states, react);
  }

  /** The list that the last event was drawn into if it is of this kind, or else a new one. */
  list(selector) {
    const last = this.element.lastElementChild;
    return last.matches(selector) ? last : this.element.appendChild(h(selector));
  }

  /** Controls that work while `question` is the open one. */
  answers(question, ...controls) {
    const group = h("fieldset.answers", { "aria-label": question.question }, controls);
    this.watch([this.thread.pending, this.thread.activity], (pending, activity) => {
      const isOpen = pending?.interrupt_id === question.interrupt_id;
      group.disabled = !isOpen || Boolean(activity);
      group.hidden = !isOpen;
    });
    return group;
  }
}
