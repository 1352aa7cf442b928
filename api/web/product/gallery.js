import { t, titleOf } from "../client/language.js";
import { fill, h } from "../lib/dom.js";
import { picture } from "../parts/product.js";

const MOST_PICTURES = 12;

/** `shown` is the state of the large picture's address. */
export function gallery(product, shown) {
  const all = new Set([...product.images, ...product.variants.map(({ image }) => image)]);
  const addresses = [...all].filter(Boolean).slice(0, MOST_PICTURES);
  const large = h("div");
  const thumbnails = addresses.map((address, index) =>
    h(
      "button",
      { "aria-label": t.pictureNumber(index + 1), onclick: () => shown.set(address) },
      picture(address),
    ),
  );
  shown.watch((address) => {
    fill(large, picture(address, titleOf(product)));
    thumbnails.forEach((button, index) => (button.ariaPressed = addresses[index] === address));
  });
  return h("div.gallery", large, thumbnails.length > 1 && h("div.thumbnails", thumbnails));
}
