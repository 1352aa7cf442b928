import { retry } from "../../client/conversation.js";
import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";

export function textDelta({ delta, seq }, reply) {
  const isAdvice = reply.turn.named("thinking").some((e) => e.stage === "experts" && e.seq < seq);
  if (isAdvice) adviceIn(reply).append(delta);
  else reply.prose.append(reply.onCards.reduce((rest, shown) => rest.replace(shown, ""), delta));
}

/** Advice arrives seconds after the cards, so it goes below them, where it moves nothing. */
function adviceIn(reply) {
  if (!reply.element.querySelector(".advice")) {
    reply.add(h("div.advice", h("p.eyebrow", icon("spark"), t.advice), h("p.prose")));
  }
  return reply.element.querySelector(".advice .prose");
}

export function failure({ code, message, retryable }, { turn }) {
  const again = h("button.button", { onclick: () => retry(turn) }, t.tryAgain);
  return h(
    "p.notice",
    code === "turn_failed" ? t.problems.turn_failed : message,
    retryable && turn.request && again,
  );
}
