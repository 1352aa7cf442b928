import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { isColor, picture, price, rating, swatch, warningsOf } from "../parts/product.js";
import { addButton, productLink } from "../product/links.js";
import { optionFilters } from "./address.js";

const MOST_SWATCHES = 5;

export function tile(product) {
  const filters = optionFilters();
  const [, colors = []] = Object.entries(product.options).find(([name]) => isColor(name)) ?? [];
  const swatches = h(
    "span.swatches",
    { role: "img", "aria-label": t.colorCount(colors.length) },
    colors.slice(0, MOST_SWATCHES).map(swatch),
  );
  return h(
    "li.tile",
    h("div.tile-top", picture(product.image), addButton(product, filters)),
    product.brand && h("p.eyebrow", product.brand),
    h("h2", productLink(product, filters)),
    rating(product),
    warningsOf(product),
    h("p.tile-foot", price(product), colors.length > 1 && swatches),
  );
}
