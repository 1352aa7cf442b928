// The events that wait for an answer. The signs are those of the server's transcript.

import { answer } from "../../client/conversation.js";
import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { bill } from "../../parts/lines.js";

const button = (selector, label, ...answering) =>
  h(selector, { onclick: () => answer(...answering) }, label);

export function clarification(event, reply) {
  const options = event.options.map((text) => button("button.pill", text, event, { text }, text));
  return h("div.question", h("p", event.question), reply.answers(event, options));
}

export function confirmation(event, reply) {
  // The question spells the terms out for clients that draw none.
  const { charges, address } = event.quote;
  const repeatsBill = event.action === "place_order" && (charges || address);
  return h(
    "article.card.quote",
    h("h3", event.action === "cancel_order" ? t.cancelThisOrder : t.reviewOrder),
    bill(event.quote),
    h("p.muted.small", repeatsBill ? t.placeIt : event.question),
    reply.answers(
      event,
      button("button.button.primary.large", t.approve, event, { approve: true }, "✓"),
      button("button.button.large", t.decline, event, { approve: false }, "✗"),
    ),
  );
}

export function recovery(event, reply) {
  const label = event.value_label;
  const input = h("input.field", {
    "aria-label": label,
    placeholder: label,
    required: true,
    maxlength: 2000,
  });
  function onsubmit(submission) {
    submission.preventDefault();
    const value = input.value.trim();
    if (value) answer(event, { action: "override", value }, value);
  }
  return h(
    "article.card.recovery",
    h("p.strong", event.question),
    !event.question.includes(event.reason) && h("p.muted.small", event.reason),
    reply.answers(
      event,
      button("button.button.primary", t.tryAgain, event, { action: "retry" }, "↻"),
      button("button.button", t.skip, event, { action: "skip" }, "↷"),
      label && h("form.override", { onsubmit }, input, h("button.button", t.useThis)),
    ),
  );
}
