import { svg } from "./dom.js";

const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

// Strokes on a grid of 24.
const PATHS = {
  alert: `${circle(12, 12, 9)}M12 7.5v5.5M12 16.5v.01`,
  bag: "M5.5 8h13l1 12h-15zM9 11V7a3 3 0 0 1 6 0v4",
  box: "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
  camera: `M3 8h4.5L9 5h6l1.5 3H21v11H3z${circle(12, 13, 3.2)}`,
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  dislike:
    "M8 14V4H4v10zM8 14l4 7c2 0 3-1.5 2.5-3.5L14 15h4.5a2 2 0 0 0 2-2.4l-1.3-7a2 2 0 0 0-2-1.6H8",
  document: "M6 3h8l4 4v14H6zM14 3v4h4M9 12h6M9 16h6",
  down: "M6 9l6 6 6-6",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  history: `${circle(12, 12, 9)}M12 7v5l3.5 2`,
  left: "M15 6l-6 6 6 6",
  like: "M8 10v10H4V10zM8 10l4-7c2 0 3 1.5 2.5 3.5L14 9h4.5a2 2 0 0 1 2 2.4l-1.3 7a2 2 0 0 1-2 1.6H8",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM5.5 11a6.5 6.5 0 0 0 13 0M12 17.5V21",
  minus: "M6 12h12",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  person: `${circle(12, 8, 4)}M4.5 20.5c.8-7.3 14.2-7.3 15 0`,
  picture: `M4 4.5h16v15H4zM4 17l5-5 4 4 2.5-2.5L20 18${circle(15, 9, 1.2)}`,
  plus: "M12 5v14M5 12h14",
  right: "M9 6l6 6-6 6",
  search: `${circle(11, 11, 6.5)}M16 16l4.5 4.5`,
  send: "M12 19V5M6 11l6-6 6 6",
  spark:
    "M11 5c.7 4.8 3.2 7.3 8 8-4.8.7-7.3 3.2-8 8-.7-4.8-3.2-7.3-8-8 4.8-.7 7.3-3.2 8-8zM19 2.5v4M17 4.5h4",
  speaker: "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11",
  stop: "M7.5 7.5h9v9h-9z",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  write: "M11 5H5v14h14v-6M10 14l.7-3.2L18 3.5 20.5 6l-7.3 7.3z",
};

export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: PATHS[name] }));
