// All that is known of one turn.
import { h } from "../../lib/dom.js";
import { cost, duration, requestText } from "../format.js";
import { CHANGE, MODEL_CALL } from "../parts/columns.js";
import { columns, facts, heading, emptyNote, panel } from "../parts/panels.js";
import { figure, subject, table } from "../parts/table.js";
import { badge, inlineJson, idLink, foldedJson, time, words } from "../parts/text.js";
import { searchTrace } from "../parts/trace.js";
import { evidence } from "./evidence.js";
import { path } from "./path.js";
import { reading } from "./reading.js";

// An event is summarised by the first of these fields that it has.
const SUMMARY_FIELDS = ["stage", "name", "delta", "question", "why", "action", "status", "code"];
const AT = { At: figure((event) => duration(event.at_ms)) };
const TOOL_CALL = {
  Tool: subject(({ data }) =>
    foldedJson([h("strong", data.name), " ", words(data.summary)], data.arguments),
  ),
  ...AT,
};
const EVENT = { Event: subject(({ data }) => foldedJson(eventLine(data), data)), ...AT };

export function turnView(turn) {
  const events = lastAttempt(turn.events);
  const tools = events.filter(({ data }) => data.event === "tool");
  const cards = events.map(({ data }) => data).filter((data) => data.evidence);
  return [
    heading(words(requestText(turn.request))),
    about(turn, events),
    columns(
      panel("Path through the graph", path(turn, events)),
      h("div.stack", panel("Reply", reply(events)), panel("Reading", reading(turn.reading))),
      panel("Tool calls", table(TOOL_CALL, tools, "No tool was called.")),
      panel("Cart and order changes", table(CHANGE, turn.changes, "Nothing was changed.")),
    ),
    turn.model_calls.length > 0 && panel("Model calls", table(MODEL_CALL, turn.model_calls)),
    turn.searches.length > 0 && panel("Retrieval", turn.searches.map(searchTrace)),
    cards.length > 0 && panel("Evidence", evidence(cards)),
    panel("Events", table(EVENT, turn.events)),
  ];
}

/** What came before a restart was dropped by the client too. */
function lastAttempt(events) {
  const restart = events.findLastIndex(({ data }) => data.stage === "restarted");
  return events.slice(Math.max(restart, 0));
}

function about(turn, events) {
  const skills = [...new Set(events.flatMap(({ data }) => data.skills ?? []))];
  return facts({
    Status: badge(turn.status),
    Error: turn.error,
    Time: duration(turn.duration_ms),
    "Model cost": turn.model_calls.length ? cost(turn.cost) : "No calls",
    Attempts: turn.attempts > 1 && turn.attempts,
    Skills: skills.length ? inlineJson(skills) : "None",
    When: time(turn.created_at),
    Thread: idLink(turn.thread_id, "turns", { about: turn.thread_id }),
    Shopper: idLink(turn.shopper_id, "turns", { about: turn.shopper_id }),
    Turn: h("span.id", turn.turn_id),
  });
}

function reply(events) {
  const parts = events.map(({ data }) => data.delta ?? (data.question && `\n${data.question}`));
  const text = parts.join("").trim();
  return text ? h("p.reply", words(text)) : emptyNote("Nothing was said.");
}

function eventLine(data) {
  const summary =
    data.product?.title ?? SUMMARY_FIELDS.map((name) => data[name]).find(Boolean) ?? "";
  return [h("code", `${data.seq} ${data.event}`), " ", h("span.muted", words(summary))];
}
