import { h } from "../lib/dom.js";

const CELL_GAP = " | ";

export function drawBlocks({ text, blocks, document_title }, cited) {
  const characters = [...text]; // offsets count code points, which a string's indexes do not
  const slice = (start, end) => characters.slice(start, end).join("");

  function marked(start, end) {
    const [from, to] = [Math.max(start, cited.start), Math.min(end, cited.end)];
    if (from >= to) return slice(start, end);
    return [slice(start, from), h("mark", slice(from, to)), slice(to, end)];
  }

  /** The offsets of each part of a stretch. */
  function split(start, end, gap) {
    let next = start;
    return slice(start, end)
      .split(gap)
      .map((part) => {
        const offsets = [next, next + [...part].length];
        next = offsets[1] + gap.length;
        return offsets;
      });
  }

  function row(offsets, index) {
    const cells = split(...offsets, CELL_GAP).map((cell) => marked(...cell));
    return h(
      "tr",
      cells.map((cell) => (index ? h("td", cell) : h("th", { scope: "col" }, cell))),
    );
  }

  return blocks.map(({ kind, start, end }) => {
    if (kind === "table") return h("table", split(start, end, "\n").map(row));
    if (kind === "text") return h("p", marked(start, end));
    return slice(start, end) !== document_title && h("h3", marked(start, end));
  });
}
