// The assistant inside the widget's frame. Only an allowed site can be its parent: the browser
// holds every other to the frame's `frame-ancestors`.

import { isOpen } from "./chat/asking.js";
import { assistant } from "./chat/assistant.js";
import { restoreThread, thread } from "./client/conversation.js";
import { t } from "./client/language.js";
import { load, noteSavedElsewhere, save, useStorage } from "./client/saved.js";
import { customerToken, refusedToken } from "./client/session.js";
import { openStorefront, storefront } from "./client/storefront.js";
import { h } from "./lib/dom.js";
import { openApproval } from "./panels/approval.js";
import { toast } from "./parts/toast.js";
import { refreshCartAndOrders, start } from "./start.js";

let hostOrigin;
let saved;
const postToHost = (type, details) => parent.postMessage({ type, ...details }, hostOrigin);
const dismiss = () => postToHost("close");

const HANDLERS = {
  async hello({ token, quote, page, language, theme, ...given }) {
    saved = given.saved;
    useStorage({
      read: (name) => saved[name],
      write(name, text) {
        saved[name] = text;
        postToHost("save", { name, text });
      },
      lock(seconds) {
        postToHost("lock", { seconds });
        return new Promise((granted) => (HANDLERS.locked = granted));
      },
    });
    customerToken.set(token);
    refusedToken.watch((token) => token && postToHost("token-refused", { token }));
    storefront.hostPage = page;
    await openStorefront({ language, theme });
    isOpen.set(true);
    start(() => h("main", assistant({ dismiss })));
    if (quote) openApproval(quote).addEventListener("close", () => postToHost("reviewed"));
    if (load("leftOut")) toast(t.leftOut, { isError: true });
    save("leftOut", null);
    postToHost("started");
  },
  /** The host sends a renewed token for the same customer. */
  token({ token }) {
    const hadLapsed = refusedToken.value === customerToken.value && token !== refusedToken.value;
    customerToken.set(token);
    if (!hadLapsed) return;
    refreshCartAndOrders();
    // A message that was refused stays, with its button to try again.
    if (thread.value.turns.value.at(-1)?.id !== null) restoreThread();
  },
  saved({ name, text }) {
    saved[name] = text;
    noteSavedElsewhere();
  },
  opened() {
    refreshCartAndOrders();
    // On a phone, the keyboard would cover the conversation.
    if (matchMedia("(pointer: fine)").matches) document.querySelector("textarea")?.focus();
  },
};

addEventListener("message", ({ source, origin, data }) => {
  if (source !== parent || !Object.hasOwn(HANDLERS, data?.type)) return;
  hostOrigin = origin;
  HANDLERS[data.type](data);
});
if (parent !== window) parent.postMessage({ type: "ready" }, "*");
