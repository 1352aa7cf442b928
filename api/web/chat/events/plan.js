// A button sends the words that the event gives for its edit, so it does just what typing would.

import { t, titleOf } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { formatMoney } from "../../lib/money.js";
import { iconButton } from "../../parts/buttons.js";
import { totalRow } from "../../parts/lines.js";
import { picture, warningsOf } from "../../parts/product.js";
import { productLink } from "../../product/links.js";
import { ask } from "../asking.js";

export function planCard(plan, reply) {
  const { items, total, budget, unmet, to_cart } = plan;
  const reasons = [...new Set(unmet.map(({ reason }) => reason))]; // one may cover several needs
  reply.onCards.push(...reasons);
  const toCart = h("button.button.primary.large", { onclick: () => ask(to_cart) }, t.plan.toCart);
  const card = h(
    "fieldset.card.plan",
    { "aria-label": t.plan.title },
    h(
      "div.card-head",
      h("h3", t.plan.title),
      budget && h("span.badge", t.plan.budget(formatMoney(budget))),
    ),
    h("ol", items.map(row)),
    totalRow(total),
    reasons.map((reason) => h("p.caveat", icon("alert"), reason)),
    items.length > 0 && toCart,
  );
  // The buttons' messages name items by position, so they work only for the latest plan.
  reply.watch([reply.thread.activity], (activity) => {
    const plans = reply.thread.turns.value.flatMap((turn) => turn.named("plan_card"));
    if (activity && card.contains(document.activeElement)) card.closest(".log").focus();
    card.disabled = Boolean(activity);
    card.classList.toggle("outdated", plans.at(-1)?.seq > plan.seq);
  });
  return card;
}

function row({ need, product, quantity, price, edits }, place) {
  const name = quantity > 1 ? `${need} × ${quantity}` : need;
  const label = (edit) => t.plan[edit](titleOf(product));
  const pill = (edit, text) =>
    h("button.pill", { "aria-label": label(edit), onclick: () => ask(edits[edit]) }, text);
  const tool = (edit, name) => iconButton(name, label(edit), () => ask(edits[edit]));
  return h(
    "li",
    picture(product.image),
    h("div", h("p.muted.small", name), h("p.strong", productLink(product)), warningsOf(product)),
    h("span.price", formatMoney(price)),
    h(
      "div.plan-edits",
      pill("cheaper", t.plan.cheaperShort),
      pill("swap", t.plan.swapShort),
      place > 0 && tool("up", "send"),
      tool("drop", "trash"),
    ),
  );
}
