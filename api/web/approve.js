// The page that an agent's quote links to. The link only names the quote: the right to approve is
// the token that this browser holds for the shop.

import { t } from "./client/language.js";
import { openStorefront, storefront } from "./client/storefront.js";
import { fill, h } from "./lib/dom.js";
import { approval } from "./panels/approval.js";
import { logo } from "./parts/logo.js";

const app = document.querySelector("#app");

await openStorefront();
document.title = `${t.reviewOrder} · ${storefront.shop_name}`;
fill(
  app,
  h("header", h("a.strong", { href: "." }, logo("bag"), storefront.shop_name)),
  h(
    "main",
    h("h1.unseen", t.reviewOrder),
    approval({
      quoteId: new URLSearchParams(location.search).get("quote"),
      sites: app.dataset.sites.split(" ").filter(Boolean),
      onRenewal: (quote) => history.replaceState(null, "", `?${new URLSearchParams({ quote })}`),
    }),
  ),
);
