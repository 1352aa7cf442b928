import { CHANGE, SHOPPER, WHEN } from "../parts/columns.js";
import { searchBox } from "../parts/forms.js";
import { heading } from "../parts/panels.js";
import { pagedTable } from "../parts/table.js";
import { link } from "../parts/text.js";

export const title = "Audit trail";

const CHANNELS = { chat: "Chat", api: "API", agent: "Another agent", system: "System" };
const COLUMNS = {
  ...CHANGE,
  By: ({ channel, turn_id }) =>
    turn_id ? link(`turns/${turn_id}`, {}, CHANNELS[channel]) : CHANNELS[channel],
  ...SHOPPER,
  ...WHEN,
};

export async function render({ query }) {
  const after = (last) => ({ before: last.id });
  return [
    heading(title, searchBox("audit", query, "A shopper, order or turn id")),
    await pagedTable(COLUMNS, "audit", query, after, "No changes to a cart or an order to show."),
  ];
}
