import { ask } from "../chat/asking.js";
import { Problem } from "../client/http.js";
import { explain, t } from "../client/language.js";
import { preferencesVersion } from "../client/preferences.js";
import { storefront } from "../client/storefront.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { latestOnly } from "../lib/timing.js";
import { emptyState } from "../parts/dialog.js";
import { browseLink, query } from "./address.js";
import { categoryName, facetsOf } from "./facets.js";
import { toolbar } from "./filters.js";
import { fetchListing } from "./listing.js";
import { breadcrumbs, departments, pager, subcategories } from "./navigation.js";
import { tile } from "./tile.js";

const PLACEHOLDERS = 8;
const ROWS = [".departments", ".toolbar"]; // on a phone, they scroll sideways

class Catalog extends Component {
  #nextSignal = latestOnly();

  draw() {
    fill(
      this,
      h(
        "ul.grid.waiting",
        Array.from({ length: PLACEHOLDERS }, () => h("li.picture")),
      ),
    );
    this.watch([query, preferencesVersion], () => this.#load());
    addEventListener("online", () => this.#load(), { signal: this.signal });
  }

  async #load() {
    const [wanted, signal] = [query.value, this.#nextSignal()];
    this.ariaBusy = "true";
    try {
      const answers = await Promise.all([
        fetchListing(wanted, signal),
        facetsOf(),
        facetsOf(wanted.category),
      ]);
      if (!signal.aborted) this.#show(page(wanted, ...answers));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const again = h("button.button", { onclick: () => this.#load() }, t.tryAgain);
      this.#show(emptyState("alert", explain(error), h("div.actions", again, seeAllLink())));
    }
  }

  /** Keeps the shopper's place. The focus stays on the control that was used, or goes to the heading. */
  #show(content) {
    const used = this.contains(document.activeElement) && document.activeElement;
    const scrolled = ROWS.map((row) => [row, this.querySelector(row)?.scrollLeft ?? 0]);
    fill(this, content).ariaBusy = "false";
    for (const [row, left] of scrolled) this.querySelector(row)?.scrollTo(left, 0);
    const place = used && (this.querySelector(`[name="${used.name}"]`) ?? this.querySelector("h1"));
    if (place) place.focus({ preventScroll: true });
  }
}

function page(wanted, { items, total, isGuess }, shopFacets, facets) {
  const { q, category } = wanted;
  const searched = q && (isGuess ? t.closestTo(q) : t.resultsFor(q));
  const subject = searched ?? (category && categoryName(category));
  document.title = [subject, storefront.shop_name].filter(Boolean).join(" · ");
  if (!total && !Object.keys(wanted).length) return emptyState("box", t.noProducts);
  const askInstead =
    q && h("button.button", { onclick: () => ask(q) }, icon("spark"), t.askInstead);
  return [
    departments(shopFacets.category, wanted),
    breadcrumbs(category),
    h(
      "div.heading",
      h("h1", { tabindex: -1 }, subject ?? t.allProducts),
      h("p.muted", t.productCount(total)),
      total > 0 && askInstead,
    ),
    category && subcategories(facets.category),
    toolbar(wanted, facets),
    items.length
      ? h("ul.grid", items.map(tile))
      : emptyState("search", t.nothingFound, h("div.actions", askInstead, seeAllLink())),
    pager(wanted, total),
  ];
}

const seeAllLink = () => browseLink("a.button", {}, {}, t.seeEverything);

export const catalog = define("shop-catalog", Catalog);
