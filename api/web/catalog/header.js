import { language, LANGUAGES, t } from "../client/language.js";
import { chooseLanguage, storefront, toggleTheme } from "../client/storefront.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openAccount } from "../panels/account.js";
import { cartButton } from "../panels/cart.js";
import { iconButton } from "../parts/buttons.js";
import { logo } from "../parts/logo.js";
import { browse, browseLink, query } from "./address.js";

class Header extends Component {
  draw() {
    this.role = "banner";
    const theme = iconButton("moon", t.switchTheme, toggleTheme);
    theme.classList.add("wide-only");
    fill(
      this,
      browseLink("a.brand", {}, {}, logo("bag"), h("span", storefront.shop_name)),
      this.#search(),
      h(
        "div.tools",
        languageButton(),
        theme,
        iconButton("person", t.account, openAccount),
        cartButton(),
      ),
    );
  }

  #search() {
    const input = h("input", {
      type: "search",
      "aria-label": t.search,
      placeholder: t.search,
      maxlength: 200,
    });
    this.watch([query], ({ q }) => (input.value = q ?? ""));
    function onsubmit(event) {
      event.preventDefault();
      browse({ q: input.value.trim() });
    }
    return h("form.search", { role: "search", onsubmit }, icon("search"), input);
  }
}

/** Offers the next language, in that language. */
function languageButton() {
  const codes = Object.keys(LANGUAGES);
  const next = codes[(codes.indexOf(language.value) + 1) % codes.length];
  async function onclick() {
    await chooseLanguage(next);
    document.querySelector("button.language").focus();
  }
  return h(
    "button.icon-button.language",
    { lang: LANGUAGES[next].locale, onclick },
    LANGUAGES[next].name,
  );
}

export const header = define("shop-header", Header);
