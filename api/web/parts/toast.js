import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

const SHOWN_MS = 5000;

/** A passing notice. */
export function toast(message, { isError = false } = {}) {
  document.querySelector(".toast")?.remove();
  const notice = h("div.toast", { popover: "manual", role: isError ? "alert" : "status" });
  // Outside a modal dialog, a screen reader would not hear it.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(notice);
  notice.showPopover();
  const words = h("span.clamped", message);
  requestAnimationFrame(() => notice.append(icon(isError ? "alert" : "check"), words));
  setTimeout(() => notice.remove(), SHOWN_MS);
}
