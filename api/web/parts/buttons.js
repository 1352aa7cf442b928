import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

let groups = 0;

export const iconButton = (name, label, onclick, more = {}) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick, ...more },
    icon(name),
  );

/** For what cannot be undone: the first press only changes the label to `question`. */
export function carefulButton(label, question, act) {
  function onclick({ detail: clicks }) {
    if (button.textContent === label) button.textContent = question;
    else if (clicks < 2) act(); // a double click is no second thought
  }
  const onblur = () => (button.textContent = label);
  const button = h("button.button.danger", { onclick, onblur, "aria-live": "polite" }, label);
  return button;
}

/** Radio buttons that look like pills. `labels` is a Map from each value to what it shows. */
export function choices(legend, labels, chosen, choose) {
  const name = `choices-${groups++}`;
  const radio = (value) =>
    h("input", {
      type: "radio",
      name,
      value,
      checked: value === chosen,
      onchange: () => choose(value),
    });
  const pills = [...labels].map(([value, label]) => h("label.pill", radio(value), label));
  return h("fieldset.choices", h("legend", legend), h("div.pills", pills));
}
