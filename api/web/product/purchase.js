// Choosing a variant and adding it to the cart.

import { ask } from "../chat/asking.js";
import { addToCart } from "../client/cart.js";
import { heading, t, term } from "../client/language.js";
import { lookAt } from "../client/view.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { State } from "../lib/state.js";
import { openCart } from "../panels/cart.js";
import { choices } from "../parts/buttons.js";
import { closeDialogs } from "../parts/dialog.js";
import { isColor, price, swatch, warningsOf } from "../parts/product.js";

const FEW_LEFT = 5;

export function purchase(product, image, fitting) {
  const chosen = new State(firstChoices(product, image.value, fitting));
  for (const name of Object.keys(fitting)) showColor(name);
  const [priceLine, stockLine] = [h("p.product-price"), h("p.stock", { role: "status" })];
  const addButton = h("button.button.primary.large", { onclick: add });
  const groups = Object.entries(product.options).map(([name, values]) => [
    name,
    optionGroup(name, values),
  ]);

  function optionGroup(name, values) {
    const labels = new Map(
      values.map((value) => [value, [isColor(name) && swatch(value), term(value)]]),
    );
    return choices(heading(name), labels, chosen.value[name], (value) => {
      chosen.set({ ...chosen.value, [name]: value });
      showColor(name);
    });
  }

  function showColor(name) {
    const value = chosen.value[name];
    if (!(isColor(name) && value)) return;
    image.set(matching(product, { [name]: value })[0].image ?? product.image);
  }

  const unchosen = () => groups.find(([name]) => !(name in chosen.value));

  const look = () => lookAt(product.id, unchosen() ? null : matching(product, chosen.value)[0]?.id);

  function askAbout() {
    look();
    return ask(t.say.aboutThis);
  }

  async function add() {
    if (unchosen()) return unchosen()[1].querySelector("input").focus({ focusVisible: true });
    await addToCart(product.id, matching(product, chosen.value)[0].id);
    closeDialogs();
    openCart();
  }

  chosen.watch(look);
  chosen.watch((options) => {
    const variants = matching(product, options);
    const variant = unchosen() ? null : variants[0];
    const canBuy = variants.some(isForSale);
    fill(priceLine, price(variant ?? product));
    fill(
      stockLine,
      variant?.stock > 0 && (variant.stock <= FEW_LEFT ? t.onlyLeft(variant.stock) : t.inStock),
    );
    addButton.disabled = !canBuy;
    if (!canBuy)
      fill(addButton, variants.some(({ stock }) => stock === 0) ? t.soldOut : t.unavailable);
    else fill(addButton, unchosen() ? t.choose(heading(unchosen()[0])) : t.addToCart);
    for (const [name, group] of groups) {
      for (const input of group.querySelectorAll("input")) {
        const isLeft = matching(product, { ...options, [name]: input.value }).some(isForSale);
        input.parentElement.classList.toggle("gone", !isLeft);
      }
    }
  });

  const askButton = h("button.button.large", { onclick: askAbout }, icon("spark"), t.askAbout);
  return [
    priceLine,
    warningsOf(product),
    groups.map(([, group]) => group),
    stockLine,
    h("div.actions", addButton, askButton),
  ];
}

const isForSale = ({ stock, price }) => stock !== 0 && price !== null;

/** A variant that lacks an option is not ruled out by it. */
const matching = (product, options) =>
  product.variants.filter((variant) =>
    Object.entries(options).every(([name, value]) => (variant.options[name] ?? value) === value),
  );

/** Preselects each option that has only one value left, and the colour that is pictured. */
function firstChoices({ options, variants, image: main }, pictured, fitting) {
  const inPicture = variants.filter(({ image }) => (image ?? main) === pictured);
  const settled = Object.entries(options).map(([name, all]) => {
    const values = fitting[name] ?? all;
    const shown = values.filter((value) => inPicture.some((v) => v.options[name] === value));
    const left = isColor(name) && shown.length ? shown : values;
    return left.length === 1 && [name, left[0]];
  });
  return Object.fromEntries(settled.filter(Boolean));
}
