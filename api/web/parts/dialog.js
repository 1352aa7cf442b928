import { t } from "../client/language.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { iconButton } from "./buttons.js";

/** Opens a modal dialog, which is gone once it is closed. */
export function openDialog(...description) {
  const dialog = addDialog(...description);
  dialog.showModal();
  return dialog;
}

/** As `openDialog`, but the assistant stays in use beside it. */
export function openBesideAssistant(...description) {
  const dialog = addDialog(...description);
  dialog.classList.add("beside");
  dialog.onkeydown = ({ key }) => void (key === "Escape" && dialog.close());
  dialog.show();
  return dialog;
}

function addDialog(kind, label, ...content) {
  const dialog = h(
    `dialog.${kind}`,
    {
      "aria-label": label,
      onclose: () => dialog.remove(),
      onclick: ({ target }) => target === dialog && dialog.close(), // on the backdrop
    },
    h(
      "div.sheet",
      iconButton("close", t.close, () => dialog.close()),
      content,
    ),
  );
  return document.body.appendChild(dialog);
}

export const openDrawer = (title, ...content) =>
  openDialog("drawer", title, h("h2", title), content);

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

export function closeModalDialogs() {
  for (const dialog of document.querySelectorAll("dialog:modal")) dialog.close();
}

export const emptyState = (iconName, title, ...more) =>
  h("div.empty", icon(iconName), h("p.strong", title), more);
