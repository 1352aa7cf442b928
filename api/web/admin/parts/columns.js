// Table columns that several views share.
import { h } from "../../lib/dom.js";
import { formatMoney } from "../../lib/money.js";
import { cost, count, duration, requestText } from "../format.js";
import { figure, subject } from "./table.js";
import { badge, chosenOptions, idLink, link, time, words } from "./text.js";

export const WHEN = { When: (item) => time(item.created_at) };

export const MESSAGE = {
  Message: subject((turn) =>
    link(`turns/${turn.turn_id}`, {}, h("span.clamped", words(requestText(turn.request)))),
  ),
};

export const searchLink = (id, text) => link(`searches/${id}`, {}, words(text || "(no words)"));

export const MISS = {
  Search: subject(({ search_id, text, message }) => [
    searchLink(search_id, text),
    message && h("small.muted.clamped", words(`“${message}”`)),
  ]),
  Last: (miss) => time(miss.last_at),
  Times: figure((miss) => count(miss.count)),
};

export const MODEL_CALL = {
  Caller: subject(({ node, task }) => [node, " ", task !== node && h("span.muted", task)]),
  Model: (call) => [call.model, " ", h("span.muted", call.server)],
  Outcome: (call) => [
    badge(call.outcome, call.fell_back ? "danger" : undefined),
    call.is_fallback && badge("fallback"),
  ],
  Time: figure((call) => duration(call.latency_ms)),
  "Tokens in": figure((call) => count(call.input_tokens)),
  "Tokens out": figure((call) => count(call.output_tokens)),
  Cost: figure((call) => cost(call.cost)),
};

export const CHANGE = {
  Subject: subject(({ order_id, details }) =>
    order_id
      ? ["Order ", idLink(order_id, "audit", { about: order_id })]
      : [words(details.title ?? details.variant_id), " ", chosenOptions(details.options)],
  ),
  Change: (change) => badge(change.action),
  Amount: figure(({ details }) =>
    details.total ? formatMoney(details.total) : `${details.before} → ${details.after}`,
  ),
};

export const SHOPPER = {
  Shopper: ({ shopper_id }) => idLink(shopper_id, "audit", { about: shopper_id }),
};
