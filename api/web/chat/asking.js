// Sends the assistant a message from elsewhere on the page.

import { say } from "../client/conversation.js";
import { State } from "../lib/state.js";
import { closeDialogs } from "../parts/dialog.js";

/** On a phone, whether the conversation covers the catalogue. */
export const isOpen = new State(false);

export function ask(message, extras) {
  closeDialogs();
  isOpen.set(true);
  return say(message, extras);
}
