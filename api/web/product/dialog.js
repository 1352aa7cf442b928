// A product's own page: a dialog over the catalogue, or over an assistant that fills the window.

import { isOpen, narrow } from "../chat/asking.js";
import { heading, language, t, titleOf, valueOf } from "../client/language.js";
import { fittingValues, getProduct } from "../client/products.js";
import { storefront } from "../client/storefront.js";
import { lookAway } from "../client/view.js";
import { h, webLink } from "../lib/dom.js";
import { State } from "../lib/state.js";
import { openBesideAssistant, openDialog } from "../parts/dialog.js";
import { rating, stars } from "../parts/product.js";
import { gallery } from "./gallery.js";
import { purchase } from "./purchase.js";

/** The id of the product on show. */
export const shownProduct = new State(null);

let dialog;

/** The first choices come from the `filters` on options, or else the picture that was clicked. */
export async function showProduct(id, { pictured, filters = [] } = {}) {
  const [product, fitting] = await Promise.all([getProduct(id), fittingValues(id, filters)]);
  const image = new State(pictured ?? product.image);
  const isAssistantAlone = storefront.hostPage || (isOpen.value && narrow.matches);
  dialog?.close();
  const opened = (isAssistantAlone ? openDialog : openBesideAssistant)(
    "product",
    titleOf(product),
    h("div.product-page", gallery(product, image), about(product, image, fitting)),
  );
  dialog = opened;
  opened.addEventListener("close", () => {
    if (dialog !== opened) return;
    lookAway();
    shownProduct.set(null);
  });
  shownProduct.set(id);
}

export const hideProduct = () => dialog?.close();

language.addEventListener("change", () => shownProduct.value && showProduct(shownProduct.value));

function about(product, image, fitting) {
  const translation = product.translations[language.value];
  const description = translation?.description || product.description;
  const texts = new Map(Object.entries(translation?.texts ?? {}));
  const translated = (entry) =>
    Object.fromEntries(Object.entries(entry).map(([part, text]) => [part, texts.get(text) ?? text]));
  const link = webLink(product.url);
  return h(
    "div.product-about",
    h(
      "div",
      product.brand && h("p.eyebrow", product.brand),
      h("h2", titleOf(product)),
      rating(product),
    ),
    purchase(product, image, fitting),
    h("p.description", description.replaceAll(" • ", "\n• ")),
    link && h("a", { href: link, target: "_blank", rel: "noopener" }, t.viewOnSite),
    section(t.details, "dl.facts", Object.entries(product.attributes).map(fact)),
    section(t.reviews(product.review_count), "ul.entries", product.reviews.map(translated).map(review)),
    section(t.questions, "ul.entries", product.faq.map(translated).map(question)),
  );
}

const section = (title, list, items) =>
  items.length > 0 && h("details.section", { open: true }, h("summary", title), h(list, items));

const fact = ([name, values]) => [
  h("dt", heading(name)),
  h("dd", values.map((value) => valueOf(name, value)).join(t.listGap)),
];

const review = ({ rating, title, text }) =>
  h("li", h("p.strong", rating !== null && stars(rating), title), h("p", text));

const question = ({ question, answer }) => h("li", h("p.strong", question), h("p", answer));
