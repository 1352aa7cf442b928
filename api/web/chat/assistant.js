import { openThread, thread } from "../client/conversation.js";
import { t } from "../client/language.js";
import { customerToken, refusedToken } from "../client/session.js";
import { storefront } from "../client/storefront.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { openAccount } from "../panels/account.js";
import { cartButton } from "../panels/cart.js";
import { openThreads } from "../panels/threads.js";
import { iconButton } from "../parts/buttons.js";
import { logo } from "../parts/logo.js";
import { isOpen } from "./asking.js";
import { composer } from "./composer.js";
import { log } from "./log.js";
import { acceptPhotos } from "./photos.js";

/** The chat panel. Its `dismiss` property is the function that hides it. */
class Assistant extends Component {
  draw() {
    Object.assign(this, { role: "complementary", ariaLabel: t.assistant });
    const conversation = h("div.conversation");
    const lapse = h("p.notice.lapse", { role: "status" }, t.problems.sign_in_lapsed);
    fill(this, this.#head(), lapse, conversation, composer(), contact());
    this.watch([customerToken, refusedToken], (held, refused) => {
      lapse.hidden = !held || held !== refused;
    });
    this.watch([thread], (current) => fill(conversation, log({ thread: current })));
    this.watch([isOpen], (value) => this.classList.toggle("open", value));
    this.onkeydown = ({ key, isComposing }) =>
      void (key === "Escape" && !isComposing && this.dismiss());
    acceptPhotos(this);
  }

  #head() {
    return h(
      "div.assistant-head",
      logo("spark"),
      h("div.assistant-name", h("h2", t.assistant), h("p.muted", storefront.shop_name)),
      iconButton("write", t.newThread, () => openThread()),
      iconButton("history", t.pastThreads, openThreads),
      h(
        "span.when-alone",
        iconButton("person", t.account, openAccount),
        cartButton(),
        iconButton("down", t.hideAssistant, this.dismiss),
      ),
    );
  }
}

function contact() {
  const href = storefront.contact_url;
  return href && h("a.contact", { href, target: "_blank", rel: "noopener" }, t.talkToPerson);
}

export const assistant = define("shop-assistant", Assistant);
