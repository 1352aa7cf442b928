// What outlasts a reload. Where the browser forbids storage, it lasts as long as the page.

import { sleep } from "../lib/timing.js";

const PREFIX = "shopgraph.";
const LOCK_SECONDS = 3;
const inMemory = new Map();

let storage = {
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

/** The widget uses its host page's storage and locks, since a frame's own may be blocked. */
export function useStorage(another) {
  storage = another;
}

/** The lock is held for a set time, since what a tab saves reaches the others a moment later. */
export const waitForOtherTabs = () => storage.lock(LOCK_SECONDS);

const otherTabs = new EventTarget();
export const noteSavedElsewhere = () => otherTabs.dispatchEvent(new Event("save"));
export const onSavedElsewhere = (react) => otherTabs.addEventListener("save", react);
addEventListener("storage", noteSavedElsewhere);

export function load(name) {
  try {
    return JSON.parse(inMemory.has(name) ? inMemory.get(name) : (storage.read(name) ?? null));
  } catch {
    return null;
  }
}

/** Saving null deletes the entry. */
export function save(name, value) {
  const text = value === null ? null : JSON.stringify(value);
  try {
    storage.write(name, text);
    inMemory.delete(name);
  } catch {
    inMemory.set(name, text);
  }
}
