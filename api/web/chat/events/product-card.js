import { rate, signals } from "../../client/feedback.js";
import { heading, t, titleOf, valuesOf } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../parts/buttons.js";
import { picture, price, rating, stars, warningsOf } from "../../parts/product.js";
import { addButton, productLink } from "../../product/links.js";

export function productCard(event, reply) {
  const { rank, product, reason, evidence } = event;
  const filters = reply.optionFilters(event);
  const quotes = h("ul.evidence", { hidden: true }, evidence.map(passage));
  function toggle({ currentTarget }) {
    quotes.hidden = !quotes.hidden;
    currentTarget.ariaExpanded = String(!quotes.hidden);
  }
  const card = h(
    "li.card.product-card",
    h(
      "div.product-summary",
      h("div.ranked", picture(product.image), h("span.rank", rank)),
      h(
        "div",
        h("h3", productLink(product, filters)),
        h("p.figures", price(product), rating(product)),
        h("p.reason.clamped", reason),
      ),
    ),
    warningsOf(product),
    h(
      "div.card-tools",
      evidence.length > 0 &&
        h("button.disclosure", { "aria-expanded": false, onclick: toggle }, t.seeEvidence),
      ["like", "dislike"].map((signal) => signalButton(product, signal, reply)),
      addButton(product, filters),
    ),
    quotes,
  );
  reply.list("ol.product-cards").append(card);
}

function signalButton(product, signal, reply) {
  const button = iconButton(signal, t[signal](titleOf(product)), () => rate(product.id, signal));
  reply.watch([signals], (given) => (button.ariaPressed = String(given[product.id] === signal)));
  return button;
}

function passage({ source, name, text, rating }) {
  const origin = [t.passages[source], source === "attribute" ? heading(name) : name].filter(
    Boolean,
  );
  return h(
    "li",
    h("p.muted", origin.join(" · "), rating !== null && stars(rating)),
    h("blockquote", source === "attribute" ? valuesOf(name, text) : text),
  );
}
