// A quote that another agent left, as it now stands, and the shopper's answer to it.

import { refreshCart } from "../client/cart.js";
import { path, Problem } from "../client/http.js";
import { explain, formatTime, t } from "../client/language.js";
import { call, customerToken, hasSession } from "../client/session.js";
import { Component, define } from "../lib/component.js";
import { fill, h, webLink } from "../lib/dom.js";
import { emptyState, openDrawer } from "../parts/dialog.js";
import { bill, orderCard } from "../parts/lines.js";

class Approval extends Component {
  quoteId = null;
  /** What to show to a browser that does not hold the quote's shopper. */
  elsewhere = () => notHere();
  onRenewal = () => {};
  #isBusy = false;
  #storeLink = null;

  draw() {
    this.tabIndex = -1;
    const refresh = () => document.hidden || this.#show();
    document.addEventListener("visibilitychange", refresh, { signal: this.signal });
    customerToken.addEventListener("change", refresh, { signal: this.signal });
    this.#show();
  }

  /** Does `act`, and then draws what the server says, whether or not that worked. */
  async #show(act) {
    if (this.#isBusy) return;
    this.#isBusy = true;
    for (const button of this.querySelectorAll("button")) button.disabled = true;
    try {
      const refusal = await act?.().then(() => null, wordsFor);
      const standing = await this.#standing();
      fill(this, standing ? this.#view(standing, refusal) : this.elsewhere());
    } catch (problem) {
      fill(this, emptyState("alert", wordsFor(problem), this.#button("", t.tryAgain)));
    } finally {
      this.#isBusy = false;
    }
    if (act) this.focus();
  }

  async #standing() {
    if (!(this.quoteId && hasSession())) return null;
    return call("GET", path`quotes/${this.quoteId}`).catch((problem) => {
      const isNotTheirs = [404, 422].includes(problem.status) || problem.code === "guest_lapsed";
      if (!isNotTheirs) throw problem;
    });
  }

  #view(standing, refusal) {
    const { status, quote, order, reason } = standing;
    const { title, hint } = t.approval[status];
    return [
      h("h2", title),
      h("p.muted", status === "waiting" ? hint(formatTime(quote.expires_at)) : hint),
      order ? orderCard(order) : h(`article.card.${status}`, bill(quote)),
      !order && (refusal ?? reason) && h("p.refusal", { role: "alert" }, refusal ?? reason),
      h("div.verdicts", this.#answers(standing)),
    ];
  }

  #answers({ status, renewed_as }) {
    if (status === "ordered" || status === "declined") return null;
    if (status === "waiting")
      return [
        this.#button(".primary", t.approve, () => this.#approve()),
        this.#button("", t.decline, () => this.#decline()),
      ];
    if (status === "handed_off" && this.#storeLink) {
      const link = { href: this.#storeLink, target: "_blank", rel: "noreferrer" };
      return h("a.button.large.primary", link, t.approval.toStore);
    }
    return this.#button(".primary", t.approval.renew, () => this.#renew(renewed_as));
  }

  /** Ignores a double click's second half, which could land on a new button such as Approve. */
  #button(kind, label, act) {
    const onclick = ({ detail }) => detail < 2 && this.#show(act);
    return h(`button.button.large${kind}`, { onclick }, label);
  }

  async #approve() {
    const body = { quote_id: this.quoteId };
    const { url } = await call("POST", "checkout", { body, repeatable: true });
    this.#storeLink = webLink(url);
    await refreshCart();
  }

  #decline() {
    return call("POST", path`quotes/${this.quoteId}/decline`, { repeatable: true }).then(
      refreshCart,
    );
  }

  async #renew(later) {
    this.quoteId = later ?? (await call("POST", "checkout/quote", { repeatable: true })).quote_id;
    this.onRenewal(this.quoteId);
  }
}

export function notHere() {
  const { title, hint } = t.approval.elsewhere;
  return emptyState("person", title, h("p.muted", hint));
}

function wordsFor(problem) {
  if (problem instanceof Problem) return explain(problem);
  throw problem;
}

export const approval = define("shop-approval", Approval);

export const openApproval = (quoteId) =>
  openDrawer(t.order, h("div.drawer-body", approval({ quoteId })));
