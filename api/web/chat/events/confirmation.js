// A quote to approve, or an order to cancel. Either may also be settled outside the thread.

import { cart, terms } from "../../client/cart.js";
import { path } from "../../client/http.js";
import { t } from "../../client/language.js";
import { orders, refreshOrders } from "../../client/orders.js";
import { call } from "../../client/session.js";
import { fill, h } from "../../lib/dom.js";
import { State } from "../../lib/state.js";
import { latestOnly } from "../../lib/timing.js";
import { checkoutButton } from "../../panels/cart.js";
import { bill } from "../../parts/lines.js";
import { answerButton } from "./questions.js";

const RENEWABLE = ["changed", "expired"];

export function confirmation(event, reply) {
  const { action, quote } = event;
  const isCancelling = action === "cancel_order";
  // The question spells the terms out for clients that draw none.
  const repeatsBill = !isCancelling && (quote.charges || quote.address);
  const [yes, no] = isCancelling ? [t.cancelIt, t.keepIt] : [t.approve, t.decline];
  const question = h(
    "div.question",
    h("p.muted.small", repeatsBill ? t.placeIt : event.question),
    reply.answers(
      event,
      answerButton("button.button.primary.large", yes, event, { approve: true }, "✓"),
      answerButton("button.button.large", no, event, { approve: false }, "✗"),
    ),
  );
  const [badge, renewal] = [h("span.badge"), h("div.follow-ups", checkoutButton())];
  const title = h("h3", isCancelling ? t.cancelThisOrder : t.reviewOrder);
  const card = h(
    "article.card.quote",
    h("div.card-head", title, badge),
    bill(quote),
    question,
    renewal,
  );

  const outcome = (isCancelling ? orderOutcome : quoteOutcome)(quote, reply);
  reply.watch([outcome, cart], (status, current) => {
    fill(badge, status && t.outcomes[status]).hidden = !status;
    question.hidden = Boolean(status);
    renewal.hidden = isCancelling || !(RENEWABLE.includes(status) && current?.lines.length);
    card.classList.toggle("superseded", [...RENEWABLE, "declined"].includes(status));
  });
  return card;
}

/** A state that is null while the quote can be approved. It is refetched after every change. */
function quoteOutcome({ quote_id, expires_at }, reply) {
  const outcome = new State(null);
  const nextSignal = latestOnly();
  async function refresh() {
    if (outcome.value) return;
    const standing = call("GET", path`quotes/${quote_id}`, { signal: nextSignal() });
    const { status } = await standing.catch((problem) => {
      if (problem.code === "quote_not_found") return { status: "expired" };
      throw problem;
    });
    if (status !== "waiting") outcome.set(status);
  }
  reply.watch([cart, terms, reply.thread.pending], refresh);
  const timeLeft = Date.parse(expires_at) - Date.now();
  if (timeLeft > 0) setTimeout(() => reply.element.isConnected && refresh(), timeLeft + 1000);
  return outcome;
}

/** A state that is null while the order can be cancelled, and otherwise holds its status. */
function orderOutcome({ quote_id }, reply) {
  const outcome = new State(null);
  reply.watch([orders], (all) => {
    const status = all.find((order) => order.quote_id === quote_id)?.status ?? "placed";
    outcome.set(status === "placed" ? null : status);
  });
  refreshOrders();
  return outcome;
}
