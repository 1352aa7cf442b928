import { h } from "../../lib/dom.js";
import { toMinute } from "../format.js";

const percent = (part, whole) => `${whole ? (100 * part) / whole : 0}%`;

/** A bar from `start` to `end`, on a track whose length stands for `whole`. */
export function bar(start, end, whole) {
  const style = { "margin-left": percent(start, whole), width: percent(end - start, whole) };
  return h("span.track", h("span", { style }));
}

/**
 * A column for each period, with a part of it in another colour.
 * `whole` and `part` are each `[label, the period's field]`.
 */
export function columnChart(periods, { whole, part, format, tone }) {
  const top = Math.max(...periods.map((period) => period[whole[1]]));
  const describe = (period) => [
    toMinute(period.start),
    ...[whole, part].map(([label, name]) => `${label}: ${format(period[name])}`),
  ];
  const layer = (kind, value) => h(`span.${kind}`, { style: { height: percent(value, top) } });
  const column = (period) =>
    h(
      "div",
      { title: describe(period).join("\n") },
      layer("whole", period[whole[1]]),
      layer("part", period[part[1]]),
    );
  const summary = `${whole[0]} over time, at most ${format(top)}`;
  return h(
    `div.chart.${tone}`,
    h(
      "div.scale",
      h("span", format(top)),
      h("span.key.whole", whole[0]),
      h("span.key.part", part[0]),
    ),
    h("div.plot", { role: "img", "aria-label": summary }, periods.map(column)),
    h("div.scale", h("span", toMinute(periods[0].start)), h("span", "Now")),
  );
}
