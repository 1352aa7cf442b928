// The acts that the request was read as.
import { h } from "../../lib/dom.js";
import { nothing } from "../parts/panels.js";
import { badge, brief, source } from "../parts/text.js";

// Fields that nearly always hold this value. They are left to the JSON.
const USUAL = {
  scope: "refine",
  source: "said",
  strength: "required",
  how_many: "one",
  among: "any",
  definite: true,
};

export function reading(acts) {
  if (!acts?.length) return nothing("No act is on record.");
  const item = ({ act, ...fields }) => h("li", badge(act, "accent"), brief(unusual(fields)));
  return [h("ol.acts", acts.map(item)), source("The reading as JSON", acts)];
}

const unusual = (fields) =>
  JSON.parse(JSON.stringify(fields, (name, value) => (USUAL[name] === value ? undefined : value)));
