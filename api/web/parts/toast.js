import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const SHOWN_MS = 5000;

/** A passing notice. `action` is a control to show in it. */
export function toast(message, { isError = false, action } = {}) {
  document.querySelector(".toast")?.remove();
  const notice = h("div.toast", { popover: "manual", role: isError ? "alert" : "status" });
  // Outside a modal dialog, a screen reader would not hear it.
  ([...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body).append(notice);
  notice.showPopover();
  const words = h("span.clamped", message);
  requestAnimationFrame(() => fill(notice, icon(isError ? "alert" : "check"), words, action));
  setTimeout(() => notice.remove(), action ? 2 * SHOWN_MS : SHOWN_MS);
}
