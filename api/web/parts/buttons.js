import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";

let groups = 0;

export const iconButton = (name, label, onclick, more = {}) =>
  h(
    "button.icon-button",
    { type: "button", "aria-label": label, title: label, onclick, ...more },
    icon(name),
  );

/** For what cannot be undone: the first press only turns `button` into `question`. */
export function confirmFirst(button, question, act) {
  const { ariaLabel, className } = button;
  const content = [...button.childNodes];
  const become = (properties, label) => fill(Object.assign(button, properties), label);
  const warn = () =>
    become({ ariaLabel: null, className: "button danger", onclick: act }, question);
  const reset = () => become({ ariaLabel, className, onclick: warn }, content);
  Object.assign(button, { ariaLive: "polite", onblur: reset });
  return reset();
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
