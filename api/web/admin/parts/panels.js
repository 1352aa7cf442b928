// The blocks that a view is made of.
import { h } from "../../lib/dom.js";

export const heading = (title, ...controls) => h("div.heading", h("h1", title), controls);

export const panel = (title, ...children) =>
  h("section.panel", { "aria-label": title }, h("h2", title), children);

export const columns = (...panels) => h("div.columns", panels);

export const emptyNote = (text) => h("p.nothing", text);

export const errorNote = (error) => h("p.fault", { role: "alert" }, error.message);

/** Large figures. Each is `[name, value, note]`. */
export function figures(...entries) {
  const figure = ([name, value, note]) =>
    h("div", h("dt", name), h("dd.value", value), note && h("dd.muted", note));
  return h("dl.figures", entries.map(figure));
}

/** Small facts, by name. Those without a value are left out. */
export function facts(values) {
  const known = Object.entries(values).filter(([, value]) => value);
  return h(
    "dl.facts",
    known.map(([name, value]) => h("div", h("dt", name), h("dd", value))),
  );
}
