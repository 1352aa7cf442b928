import { storefront } from "../client/storefront.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

/** The merchant's logo, or else this icon. */
export const logo = (fallback) =>
  storefront.shop_logo
    ? h("img.logo", { src: storefront.shop_logo, alt: "" })
    : h("span.logo", icon(fallback));
