// The assistant inside the widget's frame. Only an allowed site can be its parent: the browser
// holds every other to the frame's `frame-ancestors`.

import { isOpen } from "./chat/asking.js";
import { assistant } from "./chat/assistant.js";
import { restoreThread, thread } from "./client/conversation.js";
import { t } from "./client/language.js";
import { load, noteSavedElsewhere, save, useStorage } from "./client/saved.js";
import { customerToken, refusedToken } from "./client/session.js";
import { openStorefront, storefront } from "./client/storefront.js";
import { useHostPage } from "./client/view.js";
import { h } from "./lib/dom.js";
import { sleep } from "./lib/timing.js";
import { openApproval } from "./panels/approval.js";
import { toast } from "./parts/toast.js";
import { refreshCartAndOrders, start } from "./start.js";

let hostOrigin;
let saved;
const postToHost = (type, details) => parent.postMessage({ type, ...details }, hostOrigin);
const dismiss = () => postToHost("close");

const HOST_SECONDS = 2;
const replies = new EventTarget();

/** Asked for with each message, so it is right however the site navigates. */
function readHostPage() {
  postToHost("look");
  const reply = new Promise((seen) =>
    replies.addEventListener("view", ({ detail }) => seen(detail), { once: true }),
  );
  return Promise.race([reply, sleep(HOST_SECONDS)]);
}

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
    useHostPage(readHostPage);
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
  view: ({ view }) => replies.dispatchEvent(new CustomEvent("view", { detail: view })),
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
