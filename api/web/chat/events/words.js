import { retry } from "../../client/conversation.js";
import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";

export function textDelta({ delta }, reply) {
  reply.prose.append(reply.onCards.reduce((rest, shown) => rest.replace(shown, ""), delta));
}

export function failure({ code, message, retryable }, { turn }) {
  const again = h("button.button", { onclick: () => retry(turn) }, t.tryAgain);
  return h(
    "p.notice",
    code === "turn_failed" ? t.problems.turn_failed : message,
    retryable && turn.request && again,
  );
}
