// Orders, what the shop remembers, other agents, the page's own settings, and the shopper's data.

import { language, LANGUAGES, t } from "../client/language.js";
import { forgetPreference, readPreferences } from "../client/preferences.js";
import { erase, shopperRequest } from "../client/session.js";
import { chooseLanguage, chooseTheme } from "../client/storefront.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { confirmFirst, choices, iconButton } from "../parts/buttons.js";
import { closeDialogs, openDrawer } from "../parts/dialog.js";
import { toast } from "../parts/toast.js";
import { listAgents } from "./agents.js";
import { openOrders } from "./orders.js";

export function openAccount() {
  const remembered = h("div", { tabindex: -1 });
  const agents = h("div.agents", { tabindex: -1 });
  const languages = new Map(Object.entries(LANGUAGES).map(([code, { name }]) => [code, name]));
  const themes = new Map(Object.entries(t.themes));
  const dataButtons = [
    h("button.button", { onclick: download }, icon("download"), t.downloadData),
    confirmFirst(h("button.button.danger", t.eraseData), t.reallyErase, eraseEverything),
  ];
  openDrawer(
    t.account,
    h(
      "div.drawer-body.account",
      h(
        "button.card.destination",
        { onclick: openOrders },
        icon("box"),
        h("span.strong", t.orders),
        icon("right"),
      ),
      h("section", h("h3", t.remembered), remembered),
      h("section", h("h3", t.agents.title), h("p.muted.small", t.agents.hint), agents),
      choices(t.language, languages, language.value, switchLanguage),
      choices(t.theme, themes, document.documentElement.dataset.theme, chooseTheme),
      h(
        "section",
        h("h3", t.yourData),
        h("p.muted.small", t.dataHint),
        h("div.actions", dataButtons),
      ),
    ),
  );
  return Promise.all([listPreferences(remembered), listAgents(agents)]);
}

async function listPreferences(place) {
  function row({ id, kind, value }) {
    const words = t.preference[kind]?.(LANGUAGES[value]?.name ?? value) ?? value;
    async function forget() {
      await forgetPreference(id);
      place.focus();
      await listPreferences(place);
    }
    return h("li", h("span.row", words), iconButton("trash", t.forget(words), forget));
  }
  const items = await readPreferences();
  fill(
    place,
    items.length ? h("ul.rows", items.map(row)) : h("p.muted.small", t.nothingRemembered),
  );
}

async function switchLanguage(code) {
  await chooseLanguage(code);
  closeDialogs();
  await openAccount();
}

async function download() {
  const response = await shopperRequest("GET", "shoppers/me/export");
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: "my-data.json" }).click();
}

async function eraseEverything() {
  const kept = await erase();
  if (!kept.length) return toast(t.erased);
  // Not a toast, since this is the last that the shopper sees of these numbers.
  const numbers = kept.map((id) => h("li.strong", id));
  openDrawer(
    t.yourData,
    h("div.drawer-body", h("p", t.erasedButOrders(kept.length)), h("ul", numbers)),
  );
}
