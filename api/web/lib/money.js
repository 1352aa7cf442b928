/** `{amount: "52.00", currency: "USD"}` as "$52.00", with exactly the decimals that it came with. */
export function formatMoney({ amount, currency }, locale = document.documentElement.lang) {
  const decimals = amount.split(".")[1]?.length ?? 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  // Given a string, Intl does not round it to a float.
  return new Intl.NumberFormat(locale, { style: "currency", currency, ...digits }).format(amount);
}

/** Counted in whole minor units, which a float would round. */
export function times({ amount, currency }, quantity) {
  const [whole, decimals = ""] = amount.split(".");
  const digits = String(BigInt(whole + decimals) * BigInt(quantity));
  const padded = digits.padStart(decimals.length + 1, "0");
  const point = padded.length - decimals.length;
  return { amount: `${padded.slice(0, point)}.${padded.slice(point)}`.replace(/\.$/, ""), currency };
}
