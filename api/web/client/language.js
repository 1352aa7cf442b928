// The page's words. A language is a file in languages/, and a line here.

import en from "../languages/en.js";
import zh from "../languages/zh.js";
import { State } from "../lib/state.js";
import { json, path } from "./http.js";

export const LANGUAGES = { en, zh };
export const language = new State("en");

/** The words of the language in use. */
export let t = en;
let terms = new Map();

/** Takes the first of these tags that the page has words for. */
export async function useLanguage(...tags) {
  const codes = tags.map((tag) => tag?.split("-")[0].toLowerCase());
  const code = codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en";
  // An English page keeps the merchant's own words.
  const translated =
    code === "en" ? {} : json("GET", path`terms?language=${code}`).catch(() => ({}));
  terms = new Map(Object.entries(await translated));
  t = LANGUAGES[code];
  document.documentElement.lang = t.locale;
  language.set(code);
}

/** A catalogue's word, such as a category or a colour. */
export const term = (word) => t.terms.get(word) ?? terms.get(word) ?? word;

/** An attribute's value, which may mean something else under that attribute. */
export const valueOf = (name, value) => terms.get(`${name}: ${value}`) ?? term(value);

/** Several values of an attribute, which the server joins with commas. */
export const valuesOf = (name, list) =>
  list
    .split(", ")
    .map((value) => valueOf(name, value))
    .join(t.listGap);

/** The name of an option or an attribute, which an export may write as `eco_collection`. */
export function heading(name) {
  const text = term(name).replaceAll("_", " ");
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The title of a product or a line, in the page's language if there is one. */
export const titleOf = ({ title, titles }) => titles[language.value] ?? title;

export const formatTime = (time) =>
  new Date(time).toLocaleString(t.locale, { dateStyle: "medium", timeStyle: "short" });

export function explain(problem) {
  if (problem.status === 429) return t.slowDown(problem.retryAfter);
  const words = t.problems[problem.code];
  if (words) return typeof words === "function" ? words(problem.facts) : words;
  if (problem.isOutage) return t.problems.unavailable_now;
  return problem.status < 500 ? problem.message : t.problems.turn_failed;
}
