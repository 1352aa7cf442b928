// Inline elements: badges, links, times and short views of JSON.
import { h } from "../../lib/dom.js";
import { addressOf } from "../address.js";
import { count, toSecond, humanize } from "../format.js";

const TONES = {
  good: ["completed", "answered", "succeeded", "passed", "paid", "order_placed", "order_paid"],
  warning: ["interrupted", "unfinished", "queued", "running", "unpaid", "nothing_found"],
  danger: ["failed", "recovering", "error"],
};
// Fields that say what kind of thing an object is.
const KINDS = ["facet", "test", "verb"];
const SHORT_ID_LENGTH = 12;

/** A shopper's or merchant's text, marked so that Chinese gets its own glyphs and voice. */
export const words = (text) => h("bdi", { lang: /\p{sc=Han}/u.test(text) ? "zh" : null }, text);

export function badge(name, tone = Object.keys(TONES).find((t) => TONES[t].includes(name))) {
  return h(`span.badge.${tone ?? "plain"}`, humanize(name));
}

export const time = (iso) => h("time", { datetime: iso }, toSecond(iso));

export const link = (path, query, ...children) =>
  h("a", { href: addressOf(path, query) }, children);

export function idLink(id, path, query) {
  const label = id.length > SHORT_ID_LENGTH ? `${id.slice(0, SHORT_ID_LENGTH)}…` : id;
  return h("a.id", { href: addressOf(path, query), title: id }, label);
}

export const turnLink = (id) => id && idLink(id, `turns/${id}`);

const isBlank = (value) =>
  typeof value === "object" ? Object.values(value ?? {}).every(isBlank) : !value && value !== 0;

/** Any JSON on a line or two, without what is empty. */
export function inlineJson(value) {
  if (Array.isArray(value)) return h("span.values", value.map(inlineJson));
  if (typeof value === "number") return h("span", count(value));
  if (typeof value !== "object" || value === null) return words(String(value));
  const pairs = Object.entries(value).filter(([, part]) => !isBlank(part));
  const pair = ([name, part]) =>
    KINDS.includes(name) && typeof part === "string"
      ? h("strong", humanize(part))
      : h("span", h("span.muted", humanize(name)), " ", inlineJson(part));
  return h("span.pairs", pairs.map(pair));
}

export const foldedJson = (summary, value) =>
  h("details", h("summary", summary), h("pre", JSON.stringify(value, null, 2)));

export const chosenOptions = (options) =>
  h("span.muted", words(Object.values(options ?? {}).join(", ")));
