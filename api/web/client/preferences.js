// What the shop remembers of the shopper.

import { State } from "../lib/state.js";
import { path } from "./http.js";
import { call, identity, getOrDefault } from "./session.js";

/** Rises when they may have changed, and so may the warnings on products. */
export const preferencesVersion = new State(0);

export const notePreferencesChanged = () => preferencesVersion.set(preferencesVersion.value + 1);

export const readPreferences = async () => (await getOrDefault("preferences", { items: [] })).items;

export const forgetPreference = (id) =>
  call("DELETE", path`preferences/${id}`).then(notePreferencesChanged);

identity.addEventListener("change", notePreferencesChanged);
