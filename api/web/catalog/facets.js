import { json, path } from "../client/http.js";
import { term } from "../client/language.js";

const known = new Map();

/** The values that a category, or with "" the whole shop, can be narrowed by. */
export function facetsOf(category = "") {
  if (!known.has(category)) {
    const facets = json("GET", path`facets?category=${category}`);
    known.set(category, facets);
    facets.catch(() => known.delete(category));
  }
  return known.get(category);
}

export const categoryName = (path) => term(path.split("/").at(-1));
