import { t, titleOf } from "../../client/language.js";
import { getProduct } from "../../client/products.js";
import { fill, h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { picture, price, rating } from "../../parts/product.js";
import { productLink } from "../../product/links.js";

export function finalDecision(event, reply) {
  const { product_id, why, not_for, confidence, scores } = event;
  reply.onCards.push(why, not_for);
  const summary = h("div.product-summary");
  const shown = reply.thread.turns.value
    .flatMap((turn) => turn.named("product_card", "compare_card"))
    .flatMap(({ product, products }) => products ?? [product]);
  // The event names products only by id. Most have been shown, with the price of that time.
  const find = async (id) => shown.findLast((p) => p.id === id) ?? getProduct(id).catch(() => null);

  find(product_id).then((product) => {
    if (!product) return;
    const facts = h(
      "div",
      h("h3", productLink(product, reply.optionFilters(event))),
      h("p.figures", price(product), rating(product)),
      h("p", why),
    );
    fill(summary, picture(product.image), facts);
  });

  function scoreRow({ product_id: id, total }) {
    const name = h("span", id);
    find(id).then((product) => product && fill(name, titleOf(product)));
    return h(
      "li",
      name,
      h("span.bar", { style: { "--share": Math.max(total, 0) } }),
      total.toFixed(2),
    );
  }

  return h(
    "article.card.decision",
    h(
      "div.card-head",
      h("p.eyebrow", icon("spark"), t.myPick),
      h("span.badge", t.confidence[confidence]),
    ),
    summary,
    not_for && h("p.caveat", icon("alert"), not_for),
    scores.length > 1 &&
      h("details", h("summary.disclosure", t.seeScores), h("ul.scores", scores.map(scoreRow))),
  );
}
