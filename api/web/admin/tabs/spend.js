import { get } from "../api.js";
import { cost, count, plural, duration, share } from "../format.js";
import { MODEL_CALL, WHEN } from "../parts/columns.js";
import { figures, heading } from "../parts/panels.js";
import { pagedTable } from "../parts/table.js";
import { turnLink } from "../parts/text.js";

export const title = "Model spend";

const COLUMNS = { ...MODEL_CALL, Turn: (call) => turnLink(call.turn_id), ...WHEN };

export async function render() {
  const after = (last) => ({ before: last.id });
  const [month, calls] = await Promise.all([
    get("model-calls/totals"),
    pagedTable(COLUMNS, "model-calls", {}, after, "No language model has been called."),
  ]);
  const budget = month.monthly_budget;
  return [
    heading(title),
    figures(
      [
        "This month",
        cost(month.spent_this_month),
        budget ? `of ${cost(budget)}` : "No budget is set",
      ],
      ["Calls", count(month.calls), `in ${plural(month.turns, "turn")}`],
      [
        "Fell back",
        count(month.fell_back),
        `${share(month.fell_back / (month.calls || 1))} of calls`,
      ],
      ["Tokens in", count(month.input_tokens)],
      ["Tokens out", count(month.output_tokens)],
      ["Median latency", duration(month.median_latency_ms)],
    ),
    calls,
  ];
}
