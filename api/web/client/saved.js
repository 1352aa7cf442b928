// What outlasts a reload. Where the browser forbids storage, it lasts as long as the page.

import { sleep } from "../lib/timing.js";

const PREFIX = "shopgraph.";
const LOCK_SECONDS = 3;
const inMemory = new Map();

let shelf = {
  read: (name) => localStorage.getItem(PREFIX + name),
  write(name, text) {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
  },
  lock: (seconds) =>
    new Promise((granted) => {
      function hold() {
        granted();
        return sleep(seconds);
      }
      if (navigator.locks) navigator.locks.request(PREFIX, hold).catch(granted);
      else granted();
    }),
};

/** The widget has its host keep things, since a frame's own storage and locks may be blocked. */
export function useShelf(another) {
  shelf = another;
}

/** The lock is held for a set time, since what a tab saves reaches the others a moment later. */
export const waitForOtherTabs = () => shelf.lock(LOCK_SECONDS);

const otherTabs = new EventTarget();
export const noteSavedElsewhere = () => otherTabs.dispatchEvent(new Event("save"));
export const onSavedElsewhere = (react) => otherTabs.addEventListener("save", react);
addEventListener("storage", noteSavedElsewhere);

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
