// What can be done with a finished reply. The styles offer it only on the last one.

import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { checkoutButton } from "../panels/cart.js";
import { iconButton } from "../parts/buttons.js";
import { ask } from "./asking.js";
import { canSpeak, readAloud, wordsOf } from "./speech.js";

export function followUps(turn) {
  const offers = turn.status === "completed" ? suggestions(turn) : [];
  return [
    offers.length > 0 && h("div.pills.follow-ups", offers),
    turn.status === "cancelled" && h("p.muted.small", t.stopped),
    canSpeak && wordsOf(turn) && iconButton("speaker", t.readAloud, () => readAloud(turn)),
  ];
}

function suggestions(turn) {
  const offer = (message) => h("button.pill", { onclick: () => ask(message) }, message);
  if (turn.named("cart_action").at(-1)?.cart.lines.length) return [checkoutButton()];
  if (turn.named("final_decision").length) return [offer(t.say.addIt)];
  if (turn.named("compare_card").length) return [offer(t.say.decide)];
  if (turn.named("product_card").length > 1) return [t.say.compare, t.say.decide].map(offer);
  return [];
}
