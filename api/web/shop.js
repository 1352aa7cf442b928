import { catalog } from "./catalog/catalog.js";
import { header } from "./catalog/header.js";
import { keepLayersInHistory } from "./catalog/layers.js";
import { isOpen } from "./chat/asking.js";
import { assistant } from "./chat/assistant.js";
import { t } from "./client/language.js";
import { openStorefront } from "./client/storefront.js";
import { h } from "./lib/dom.js";
import { start } from "./start.js";

function skipToAssistant() {
  isOpen.set(true);
  document.querySelector("shop-composer textarea").focus();
}

await openStorefront();
start(() => [
  h("button.button.skip", { onclick: skipToAssistant }, t.skipToAssistant),
  header(),
  h("main", catalog()),
  assistant({ dismiss: () => isOpen.set(false) }),
]);
keepLayersInHistory();
