// The events that wait for an answer. The symbols match the server's transcript.

import { answer } from "../../client/conversation.js";
import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { form } from "./form.js";

export const answerButton = (selector, label, ...answering) =>
  h(selector, { onclick: () => answer(...answering) }, label);

export function clarification(event, reply) {
  // One choice needs no form, and a question stored by an earlier release has no fields.
  const isForm = event.fields?.length > 1 || event.fields?.[0]?.options.length === 0;
  const pill = (text) => answerButton("button.pill", text, event, { text }, text);
  const options = isForm ? form(event) : event.options.map(pill);
  return h("div.question", h("p", event.question), reply.answers(event, options));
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
      answerButton("button.button.primary", t.tryAgain, event, { action: "retry" }, "↻"),
      answerButton("button.button", t.skip, event, { action: "skip" }, "↷"),
      label && h("form.override", { onsubmit }, input, h("button.button", t.useThis)),
    ),
  );
}
