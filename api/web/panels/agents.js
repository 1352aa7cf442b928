// Connecting other agents to the shopper's cart, and disconnecting them.

import { path } from "../client/http.js";
import { formatTime, t } from "../client/language.js";
import { call, getOrDefault, renewGuestToken } from "../client/session.js";
import { storefront } from "../client/storefront.js";
import { fill, h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { formatMoney } from "../lib/money.js";
import { confirmFirst, iconButton } from "../parts/buttons.js";
import { openDrawer } from "../parts/dialog.js";
import { toast } from "../parts/toast.js";
import { openApproval } from "./approval.js";

export async function listAgents(place) {
  const refresh = () => {
    place.focus();
    return listAgents(place);
  };
  const open = (drawer) => () => drawer().addEventListener("close", refresh);

  function row({ agent_id, name, used_at }) {
    const disconnect = () => call("DELETE", path`agents/${agent_id}`).finally(refresh);
    const use = used_at ? t.agents.used(formatTime(used_at)) : t.agents.unused;
    return h(
      "li",
      h("span.row", h("span.clamped", name), h("span.muted.small", use)),
      confirmFirst(iconButton("trash", t.agents.disconnect(name)), t.agents.really, disconnect),
    );
  }
  const listed = await getOrDefault("agents", { items: [] }).catch((problem) => {
    if (problem.code !== "missing_scope") throw problem;
  });
  if (!listed) return place.closest("section").remove(); // a sign-in that may only shop
  const { items, waiting } = listed;
  const review = () => openApproval(waiting.quote_id);
  fill(
    place,
    waiting &&
      items.length > 0 &&
      h(
        "button.card.destination",
        { onclick: open(review) },
        icon("bag"),
        h("span.strong", t.agents.waiting(formatMoney(waiting.total))),
        icon("right"),
      ),
    items.length > 0 && h("ul.rows", items.map(row)),
    h("div.actions", h("button.button", { onclick: open(openConnectForm) }, t.agents.connect)),
  );
}

function openConnectForm() {
  const name = h("input.field", { required: true, maxlength: 60, value: t.agents.someName });
  const submit = h("button.button.primary", t.agents.makeToken);
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    const agent = await connect(name.value).finally(() => (submit.disabled = false));
    fill(body, credentials(agent)).focus();
  }
  const body = h(
    "div.drawer-body.connecting",
    { tabindex: -1 },
    h("p.muted", t.agents.rights),
    h("form", { onsubmit }, h("label", h("span.strong", t.agents.name), name), submit),
  );
  return openDrawer(t.agents.connect, body);
}

async function connect(name) {
  // An agent's token ends with its guest's, which may be nearly over.
  await renewGuestToken();
  const body = { name: name.trim() || t.agents.someName, page: storefront.hostPage };
  return call("POST", "agents", { body });
}

function credentials({ token, expires_at }) {
  const url = new URL("mcp", location.href).href;
  const server = { type: "http", url, headers: { Authorization: `Bearer ${token}` } };
  // Clients put this name into those of the tools, where little else is allowed.
  const key =
    storefront.shop_name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join("-") ?? "shop";
  return [
    h("p.muted", t.agents.shownOnce(formatTime(expires_at))),
    copyable(t.agents.url, url, 1),
    copyable(t.agents.token, token, 3),
    copyable(t.agents.config, JSON.stringify({ mcpServers: { [key]: server } }, null, 2), 11),
  ];
}

function copyable(label, text, rows) {
  const field = h("textarea.field", { readonly: true, rows, "aria-label": label }, text);
  function onclick() {
    field.select();
    // The newer clipboard needs https, and in the widget's frame a permission.
    if (document.execCommand("copy")) toast(t.agents.copied);
  }
  const copy = h(
    "button.button",
    { onclick, "aria-label": t.agents.copyThe(label) },
    t.agents.copy,
  );
  return h("div.copyable", h("div.card-head", h("span.strong", label), copy), field);
}
