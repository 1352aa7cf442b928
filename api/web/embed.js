// The assistant inside the widget's frame. Only an allowed site can be its parent: the browser
// holds every other to the frame's `frame-ancestors`.

import { isOpen } from "./chat/asking.js";
import { assistant } from "./chat/assistant.js";
import { restoreThread } from "./client/conversation.js";
import { t } from "./client/language.js";
import { useShelf } from "./client/saved.js";
import { refusedToken, signIn } from "./client/session.js";
import { openStorefront } from "./client/storefront.js";
import { h } from "./lib/dom.js";
import { toast } from "./parts/toast.js";
import { start } from "./start.js";

let hostOrigin;
let handled = Promise.resolve();
const tell = (type, details) => parent.postMessage({ type, ...details }, hostOrigin);
const dismiss = () => tell("close");

async function takeToken(token) {
  const leftOut = await signIn(token);
  if (leftOut.length) toast(t.leftOut, { isError: true });
}

const HANDLERS = {
  async hello({ saved, token, language, theme }) {
    useShelf({
      read: (name) => saved[name],
      write(name, text) {
        saved[name] = text;
        tell("save", { name, text });
      },
    });
    await openStorefront({ language, theme });
    refusedToken.watch((refused) => refused && tell("token-refused"));
    isOpen.set(true);
    await takeToken(token).finally(() => start(() => h("main", assistant({ dismiss }))));
    HANDLERS.focus();
  },
  async token({ token }) {
    await takeToken(token);
    restoreThread();
  },
  focus() {
    // On a phone, the keyboard would cover the conversation.
    if (matchMedia("(pointer: fine)").matches) document.querySelector("textarea")?.focus();
  },
};

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || !Object.hasOwn(HANDLERS, data?.type)) return;
  hostOrigin = origin;
  // In order, so that a token which follows the hello is not overwritten by it.
  handled = Promise.allSettled([handled]).then(() => HANDLERS[data.type](data));
});
if (parent !== window) parent.postMessage({ type: "ready" }, "*");
