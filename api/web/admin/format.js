// Formats numbers and times. An unknown value is shown as a dash.

const UNKNOWN = "–";

function numbers(options) {
  const { format } = new Intl.NumberFormat("en", options);
  return (value) => (value === null || value === undefined ? UNKNOWN : format(value));
}

export const count = numbers();
export const share = numbers({ style: "percent", maximumFractionDigits: 1 });
export const score = numbers({ minimumFractionDigits: 3, signDisplay: "negative" });
/** In the currency of the model's prices, which the shop does not know. */
export const cost = numbers({ maximumSignificantDigits: 4 });

const rounded = numbers({
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: "lessPrecision",
});

export function duration(ms) {
  if (ms === null) return UNKNOWN;
  return ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`;
}

const DAY_AND_TIME = {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
};

export const toMinute = (iso) => new Date(iso).toLocaleString("en", DAY_AND_TIME);
export const toSecond = (iso) =>
  new Date(iso).toLocaleString("en", { ...DAY_AND_TIME, second: "2-digit" });

export const plural = (number, one, many = `${one}s`) =>
  `${count(number)} ${number === 1 ? one : many}`;

/** Turns "line_added" into "line added". */
export const humanize = (name) => name.replaceAll("_", " ");

/** What a shopper sent: a message, a photo, or the press of a button. */
export function requestText({ text, approve, action, value, image_id }) {
  if (action) return `(${action}) ${value ?? ""}`;
  if (approve !== null) return approve ? "(approved)" : "(declined)";
  return [image_id && "(photo)", text].filter(Boolean).join(" ") || "(a button)";
}
