// The acts that the request was read as.
import { h } from "../../lib/dom.js";
import { emptyNote } from "../parts/panels.js";
import { badge, inlineJson, foldedJson } from "../parts/text.js";

// A field that has its usual value is shown only in the JSON view.
const USUAL = {
  scope: "refine",
  source: "said",
  strength: "required",
  how_many: "one",
  among: "any",
  definite: true,
};

export function reading(acts) {
  if (!acts?.length) return emptyNote("No act is on record.");
  const item = ({ act, ...fields }) => h("li", badge(act, "accent"), inlineJson(dropUsual(fields)));
  return [h("ol.acts", acts.map(item)), foldedJson("The reading as JSON", acts)];
}

const dropUsual = (fields) =>
  JSON.parse(JSON.stringify(fields, (name, value) => (USUAL[name] === value ? undefined : value)));
