// The passages of the catalogue that each card's reason was made of.
import { h } from "../../lib/dom.js";
import { emptyNote } from "../parts/panels.js";
import { badge, words } from "../parts/text.js";

export const evidence = (cards) => h("ol.cards", cards.map(card));

function card({ rank, product, reason, evidence }) {
  return h(
    "li",
    product && h("h3", `${rank}. `, words(product.title)),
    reason && h("p.muted", words(reason)),
    evidence.length ? evidence.map(passage) : emptyNote("It cites no passage."),
  );
}

const passage = ({ source, name, text }) =>
  h("blockquote", badge(source), " ", words(name ? `${name}: ${text}` : text));
