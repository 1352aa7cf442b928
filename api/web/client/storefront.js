// The shop's name and look, and the shopper's choice of theme and language.

import { json } from "./http.js";
import { useLanguage } from "./language.js";
import { load, save } from "./saved.js";

const root = document.documentElement;

/** In the widget, `hostPage` is the address of the merchant's page. */
export const storefront = { shop_name: document.title, hostPage: null };

/** `defaults` hold where the shopper has made no choice. */
export async function openStorefront(defaults = {}) {
  root.dataset.theme = load("theme") ?? defaults.theme ?? "system";
  const [branding] = await Promise.all([
    json("GET", "storefront").catch(() => ({})), // the page can do without
    useLanguage(load("language"), defaults.language, ...navigator.languages),
  ]);
  Object.assign(storefront, branding);
  if (branding.shop_color) root.style.setProperty("--brand", branding.shop_color);
}

export function chooseTheme(theme) {
  save("theme", theme);
  root.dataset.theme = theme;
}

export function toggleTheme() {
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)").matches;
  const isDark = root.dataset.theme === "system" ? systemIsDark : root.dataset.theme === "dark";
  chooseTheme(isDark ? "light" : "dark");
}

export function chooseLanguage(code) {
  save("language", code);
  return useLanguage(code);
}
