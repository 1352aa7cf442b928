import { fill, h } from "../lib/dom.js";
import { addressOf, currentAddress } from "./address.js";
import { session } from "./api.js";
import { errorNote } from "./parts/panels.js";
import { signIn } from "./sign-in.js";
import { TABS } from "./tabs.js";

/** The frame: asks for the key, then shows the tab that the address names. */
class ObserverApp extends HTMLElement {
  #links = h("nav", { "aria-label": "Sections" });
  #main = h("main", { tabindex: -1 });
  #renderCount = 0;

  connectedCallback() {
    session.addEventListener("change", () => this.#open());
    addEventListener("hashchange", async () => {
      await this.#show();
      scrollTo(0, 0);
      this.#main.focus({ preventScroll: true });
    });
    this.#open();
  }

  #open() {
    const shop = this.getAttribute("shop");
    if (!session.isOpen()) {
      fill(this.#main);
      fill(this, signIn(shop)).querySelector("input").focus();
      return;
    }
    const actions = h(
      "div.actions",
      h("button.quiet", { onclick: () => this.#show() }, "Refresh"),
      h("button.quiet", { onclick: session.close }, "Sign out"),
    );
    const brand = h("a.brand", { href: "./" }, h("strong", shop), h("span", "Observer"));
    fill(this, h("header.rail", brand, this.#links, actions), this.#main);
    this.#show();
  }

  async #show() {
    if (!session.isOpen()) return;
    const address = currentAddress();
    const name = TABS.has(address.tab) ? address.tab : TABS.keys().next().value;
    const renderNumber = ++this.#renderCount;
    this.#drawLinks(name);
    this.#main.ariaBusy = "true";
    const view = await TABS.get(name).render(address).catch(errorNote);
    if (renderNumber !== this.#renderCount) return; // a later render has replaced this one
    fill(this.#main, view).ariaBusy = "false";
  }

  #drawLinks(current) {
    const link = ([name, { title }]) =>
      h("a", { href: addressOf(name), "aria-current": name === current ? "page" : null }, title);
    fill(this.#links, [...TABS].map(link));
    this.#links.querySelector("[aria-current]").scrollIntoView({ block: "nearest" });
    document.title = `${TABS.get(current).title} · ${this.getAttribute("shop")}`;
  }
}

customElements.define("observer-app", ObserverApp);
