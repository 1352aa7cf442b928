import { stop, thread } from "../client/conversation.js";
import { language, t } from "../client/language.js";
import { identity } from "../client/session.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import { latestOnly } from "../lib/timing.js";
import { iconButton } from "../parts/buttons.js";
import { ask, isOpen } from "./asking.js";
import { attachment, attachmentPreview, photoButtons } from "./photos.js";
import { canSpeak, dictationButton, readAloud } from "./speech.js";

const LONGEST_MESSAGE = 2000;

let draft = ""; // outlasts a change of language

class Composer extends Component {
  #wasDictated = false;
  #input = h("textarea", {
    rows: 1,
    maxlength: LONGEST_MESSAGE,
    enterkeyhint: "send",
    "aria-label": t.message,
    placeholder: t.messageHint,
    onclick: () => isOpen.set(true),
    oninput: () => (draft = this.#input.value),
    onkeydown: (event) => this.#sendOnEnter(event),
  });

  draw() {
    const preview = h("div.attachment");
    const send = iconButton("send", t.send, () => this.#send(), { class: "send" });
    const halt = iconButton("stop", t.stop, stop, { class: "send" });
    const dictate = dictationButton((words) => {
      draft = this.#input.value = words;
      this.#wasDictated = true;
    }, this.#input);
    this.#input.value = draft;
    fill(this, preview, h("div.composer-row", photoButtons(), this.#input, dictate, send, halt));

    this.watch([attachment], (photo) => fill(preview, photo && attachmentPreview(photo)));
    const clear = () => {
      draft = this.#input.value = "";
      attachment.set(null);
    };
    identity.addEventListener("change", clear, { signal: this.signal });
    const nextSignal = latestOnly();
    this.watch([thread], ({ activity }) => {
      const swap = (busy) => {
        const hadFocus = [send, halt].includes(document.activeElement);
        [send.hidden, halt.hidden] = [Boolean(busy), !busy];
        if (hadFocus) this.#input.focus();
      };
      activity.watch(swap, AbortSignal.any([this.signal, nextSignal()]));
    });
  }

  #sendOnEnter(event) {
    // In an input method, Enter only picks a character. Safari tells of that by the key code.
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    this.#send();
  }

  async #send() {
    const image_id = await attachment.value?.uploaded;
    const message = this.#input.value.trim();
    if (thread.value.activity.value || !(message || image_id)) return;
    const wantsSpeech = this.#wasDictated && canSpeak;
    draft = this.#input.value = "";
    this.#wasDictated = false;
    attachment.set(null);
    // English is also the page's fallback, so there the reply follows the message's language.
    const follows = language.value === "en" && message;
    await ask(message, { image_id, language: follows ? null : language.value });
    if (wantsSpeech) readAloud(thread.value.turns.value.at(-1));
  }
}

export const composer = define("shop-composer", Composer);
