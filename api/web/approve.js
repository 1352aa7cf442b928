// The page that an agent's quote links to. The link only names the quote: the right to approve is
// the token that this browser holds for the shop. A widget's token is on the merchant's site, and
// browsers keep one site's storage from another, so its shopper is sent there.

import { t } from "./client/language.js";
import { openStorefront, storefront } from "./client/storefront.js";
import { fill, h } from "./lib/dom.js";
import { approval, notHere } from "./panels/approval.js";
import { emptyState } from "./parts/dialog.js";
import { logo } from "./parts/logo.js";

const app = document.querySelector("#app");
const quoteId = new URLSearchParams(location.search).get("quote");
const reviewAt = (page) => `${page}?${new URLSearchParams({ shopgraph_quote: quoteId })}`;

function sendToWidget() {
  const { agentsPage, sites } = app.dataset;
  if (agentsPage) return location.replace(reviewAt(agentsPage));
  if (!(sites && quoteId)) return notHere();
  const { title, hint, link } = t.approval.onSite;
  const links = sites
    .split(" ")
    .map((site) => h("a.button.primary", { href: reviewAt(`${site}/`) }, link(new URL(site).host)));
  const otherwise = h("p.muted.small", t.approval.elsewhere.hint);
  return emptyState("person", title, h("p.muted", hint), h("div.actions", links), otherwise);
}

await openStorefront();
document.title = `${t.reviewOrder} · ${storefront.shop_name}`;
fill(
  app,
  h("header", h("a.strong", { href: "." }, logo("bag"), storefront.shop_name)),
  h(
    "main",
    h("h1.unseen", t.reviewOrder),
    approval({
      quoteId,
      elsewhere: sendToWidget,
      onRenewal: (quote) => history.replaceState(null, "", `?${new URLSearchParams({ quote })}`),
    }),
  ),
);
