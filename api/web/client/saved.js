// What outlasts a reload. Where the browser forbids storage, it lasts as long as the page.

const PREFIX = "shopgraph.";
const inMemory = new Map();

let shelf = {
  read: (name) => localStorage.getItem(PREFIX + name),
  write(name, text) {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  },
};

/** The widget has its host keep things, since a frame's own storage may be blocked. */
export function useShelf(another) {
  shelf = another;
}

export function load(name) {
  try {
    return JSON.parse(inMemory.has(name) ? inMemory.get(name) : (shelf.read(name) ?? null));
  } catch {
    return null;
  }
}

/** Null forgets it. */
export function save(name, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    shelf.write(name, text);
    inMemory.delete(name);
  } catch {
    inMemory.set(name, text);
  }
}
