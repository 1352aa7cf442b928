import { cart, undoChange } from "../client/cart.js";
import { t } from "../client/language.js";
import { Component, define } from "../lib/component.js";
import { fill, h } from "../lib/dom.js";

/** Offers to undo the change `changeId`, for as long as that is the cart's last. */
class Undo extends Component {
  draw() {
    const button = h("button.button", { onclick: () => this.#undo(button) }, this.label ?? t.undo);
    fill(this, button);
    this.watch([cart], (now) => {
      this.hidden = !this.changeId || now?.change_id !== this.changeId;
    });
  }

  async #undo(button) {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true"; // `disabled` would drop the keyboard's focus
    try {
      await undoChange(this.changeId);
    } finally {
      button.ariaDisabled = null;
    }
    this.onUndone();
  }
}

export const undoButton = define("shop-undo", Undo);
