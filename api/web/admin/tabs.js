// Each name is a module in tabs/, which exports a `title` and an async `render({id, query})`.
const NAMES = [
  "overview",
  "analyst",
  "turns",
  "searches",
  "orders",
  "audit",
  "spend",
  "reports",
  "catalogue",
  "documents",
];

export const TABS = new Map(
  await Promise.all(NAMES.map(async (name) => [name, await import(`./tabs/${name}.js`)])),
);
