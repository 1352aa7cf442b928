import { fill, h } from "../../lib/dom.js";
import { addressOf } from "../address.js";
import { errorNote } from "./panels.js";

const WINDOWS = { 1: "Hour", 24: "Day", 168: "Week", 720: "30 days" };

export const field = (label, input, hint) =>
  h("label.field", h("span", label), input, hint && h("small.muted", hint));

export const checkbox = (label, name, value = "true") =>
  h("label.tick", h("input", { type: "checkbox", name, value }), label);

/** Disables the button while `work` runs, and shows any error in `outlet`. */
export async function attempt(work, button, outlet) {
  fill(outlet);
  button.disabled = true;
  try {
    await work();
  } catch (error) {
    fill(outlet, errorNote(error));
  } finally {
    button.disabled = false;
  }
}

/** `submit` gets the form's element. */
export function form(submit, action, ...fields) {
  const [button, outlet] = [h("button.primary", action), h("div")];
  function onsubmit(event) {
    event.preventDefault();
    attempt(() => submit(event.target), button, outlet);
  }
  return h("form.stack", { onsubmit }, fields, button, outlet);
}

/** Links that each set the parameter `name` of the tab's address. */
export function choice(tab, query, name, labels) {
  const option = ([value, label]) =>
    h(
      "a",
      {
        href: addressOf(tab, { ...query, [name]: value }),
        "aria-current": String(query[name] ?? "") === value,
      },
      label,
    );
  return h(
    "nav.choice",
    { "aria-label": `Choose the ${name}` },
    Object.entries(labels).map(option),
  );
}

export const windowChoice = (tab, hours) => choice(tab, { hours }, "hours", WINDOWS);

/** Sets the parameter `about` of the tab's address. */
export function searchBox(tab, query, label) {
  const text = { "aria-label": label, placeholder: label, value: query.about };
  const input = h("input", { type: "search", maxlength: 200, ...text });
  function onsubmit(event) {
    event.preventDefault();
    location.hash = addressOf(tab, { ...query, about: input.value.trim() });
  }
  return h("form.search", { role: "search", onsubmit }, input, h("button", "Find"));
}
