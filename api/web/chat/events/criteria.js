import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { iconButton } from "../../parts/buttons.js";
import { ask } from "../asking.js";

export function criteriaCard(event, reply) {
  const shown = event.criteria.filter(({ facet, label }) => label && facet !== "stock");
  const sort =
    t.sorts[event.sort] && event.sort !== "relevance" && h("li.chip.plain", t.sorts[event.sort]);
  if (!(shown.length || sort)) return null;
  const chips = h("ul.chips", { "aria-label": t.searchingFor }, shown.map(chip), sort);

  // Only the search that is going on can be changed.
  const { turns, activity } = reply.thread;
  reply.watch([turns, activity], () => {
    const kept = turns.value.filter(({ status }) => !["cancelled", "failed"].includes(status));
    const latest = kept.flatMap((turn) => turn.named("criteria_card")).at(-1);
    for (const button of chips.querySelectorAll("button")) {
      button.hidden = latest !== event;
      button.disabled = Boolean(activity.value);
    }
  });
  return chips;
}

function chip({ facet, name, values, label, source }) {
  const removeFilter = () => ask(t.say.lift(label), { lift: { facet, name, values, source } });
  return h(
    "li.chip",
    label,
    t.sources[source] && h("small", t.sources[source]),
    iconButton("close", t.remove(label), removeFilter),
  );
}
