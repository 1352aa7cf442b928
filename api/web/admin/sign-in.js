import { h } from "../lib/dom.js";
import { session } from "./api.js";
import { field, form } from "./parts/forms.js";

const HINT = "It is SHOPGRAPH_ADMIN_KEY, or else in the file that the server names as it starts.";

export function signIn(shop) {
  const key = h("input", {
    name: "key",
    type: "password",
    autocomplete: "off",
    required: true,
  });
  return h(
    "main.sign-in",
    h(
      "div.panel",
      h("h1", "Observer"),
      h("p.muted", `Every turn, search and order of ${shop}.`),
      form(() => session.open(key.value.trim()), "Sign in", field("Admin key", key, HINT)),
    ),
  );
}
