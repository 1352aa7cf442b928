// One turn: what the shopper said, and the reply as its events arrive.

import { retry } from "../client/conversation.js";
import { explain, t } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";
import * as drawings from "./events/index.js";
import { followUps } from "./follow-ups.js";
import { uploadedPhoto } from "./photos.js";
import { Reply } from "./reply.js";

class Exchange extends Component {
  #reply;
  #drawn = [];

  draw() {
    const { turn } = this;
    const [body, foot] = [h("div"), h("div.exchange-foot")];
    const said = t.signs.get(turn.said) ?? turn.said;
    const bubble = said && h("p.bubble", h("span.unseen", t.youSaid), said);
    fill(this, h("div.said", turn.imageId && uploadedPhoto(turn.imageId), bubble), body, foot);
    this.watch([turn.events], (events) => this.#catchUp(body, events));
    this.watch([turn.events, turn.problem], (_, problem) => {
      fill(foot, problem ? refusal(turn, problem) : turn.status ? followUps(turn) : progress(turn));
    });
  }

  #catchUp(body, events) {
    if (!this.#reply || events[0] !== this.#drawn[0]) {
      this.#reply = new Reply(this);
      this.#drawn = [];
      fill(body, this.#reply.element);
    }
    for (const event of events.slice(this.#drawn.length)) {
      this.#reply.add(drawings[event.event]?.(event, this.#reply));
    }
    this.#drawn = events;
  }
}

function progress(turn) {
  const known = turn.named("thinking").findLast(({ stage }) => t.stages[stage]);
  return h("p.progress", h("span.spinner"), t.stages[known?.stage ?? "reading"]);
}

const refusal = (turn, problem) =>
  h(
    "p.notice",
    { role: "alert" },
    explain(problem),
    h("button.button", { onclick: () => retry(turn) }, t.tryAgain),
  );

export const exchange = define("shop-exchange", Exchange);
