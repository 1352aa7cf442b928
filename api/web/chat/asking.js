// Sends the assistant a message from elsewhere on the page.

import { say } from "../client/conversation.js";
import { State } from "../lib/state.js";
import { closeModalDialogs } from "../parts/dialog.js";

/** On a phone, whether the conversation covers the catalogue. */
export const isOpen = new State(false);

export const narrow = matchMedia("(width < 960px)"); // as in shop.css

export function ask(message, extras) {
  closeModalDialogs();
  isOpen.set(true);
  return say(message, extras);
}
