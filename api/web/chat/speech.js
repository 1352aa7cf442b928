// Reading aloud and dictation, by the browser's own means.

import { t } from "../client/language.js";
import { iconButton } from "../parts/buttons.js";
import { toast } from "../parts/toast.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

export const canSpeak = "speechSynthesis" in window;

let beingRead;

export const wordsOf = (turn) =>
  turn.events.value
    .map(({ delta, question }) => delta ?? (question ? `\n${question}` : ""))
    .join("")
    .trim();

/** A second call for the turn that is being read stops the reading. */
export function readAloud(turn) {
  const isRepeat = speechSynthesis.speaking && beingRead === turn;
  speechSynthesis.cancel();
  if (isRepeat) return;
  beingRead = turn;
  const utterance = new SpeechSynthesisUtterance(wordsOf(turn));
  // A reply follows the message's language, which need not be the page's.
  utterance.lang = /[。？！]/.test(utterance.text) ? "zh-CN" : "en";
  speechSynthesis.speak(utterance);
}

/** `onWords` gets what was in `input`, followed by all that has been heard. */
export function dictationButton(onWords, input) {
  if (!Recognition) return null;
  let listening;
  const button = iconButton("microphone", t.dictate, () =>
    listening ? listening.stop() : listen(),
  );
  button.ariaPressed = "false";

  function listen() {
    const before = input.value;
    listening = Object.assign(new Recognition(), { lang: t.locale, interimResults: true });
    listening.onresult = ({ results }) => {
      const heard = Array.from(results, ([best]) => best.transcript).join("");
      onWords(`${before} ${heard}`.trim());
    };
    listening.onerror = () => toast(t.cannotHear, { isError: true });
    listening.onend = () => {
      [listening, button.ariaPressed] = [null, "false"];
      input.focus();
    };
    button.ariaPressed = "true";
    listening.start();
  }
  return button;
}
