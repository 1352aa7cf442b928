// What the shop and the widget both do as they start.

import { refreshCart } from "./client/cart.js";
import { refreshSignals } from "./client/feedback.js";
import { restoreThread } from "./client/conversation.js";
import { Problem } from "./client/http.js";
import { explain, language } from "./client/language.js";
import { orders, refreshOrders } from "./client/orders.js";
import { identity } from "./client/session.js";
import { fill } from "./lib/dom.js";
import { closeDialogs } from "./parts/dialog.js";
import { toast } from "./parts/toast.js";

/** `drawPage` is called again when the language changes. */
export function start(drawPage) {
  // Errors are shown here, so that no button needs a `catch` of its own.
  addEventListener("unhandledrejection", (event) => {
    if (event.reason instanceof Problem) toast(explain(event.reason), { isError: true });
    if (event.reason instanceof Problem || event.reason?.name === "AbortError")
      event.preventDefault();
  });
  addEventListener("click", ignoreSecondClick, { capture: true });
  language.watch(() => fill(document.querySelector("#app"), drawPage()));
  identity.watch(() => Promise.all([refreshCart(), refreshSignals()]));
  identity.addEventListener("change", closeDialogs);
  document.addEventListener("visibilitychange", () => document.hidden || refreshCartAndOrders());
  restoreThread();
}

/** Another tab, an agent or the merchant may have changed them meanwhile. */
export const refreshCartAndOrders = () =>
  Promise.all([refreshCart(), orders.value.length && refreshOrders()]);

/** A double click's second half would repeat the first, or land on a new button like Approve. */
function ignoreSecondClick(event) {
  if (event.detail < 2 || event.target.closest("input, textarea, .stepper")) return;
  event.preventDefault();
  event.stopPropagation();
}
