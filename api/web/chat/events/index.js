// How each event is drawn: `(event, reply)` gives an element, or writes into the `Reply` itself.
// An event that is not here is ignored.

import { cartAction, order } from "./cart.js";
import { compareCard } from "./comparison.js";
import { criteriaCard } from "./criteria.js";
import { finalDecision } from "./decision.js";
import { productCard } from "./product-card.js";
import { clarification, confirmation, recovery } from "./questions.js";
import { failure, textDelta } from "./words.js";

export const DRAWINGS = {
  text_delta: textDelta,
  criteria_card: criteriaCard,
  product_card: productCard,
  compare_card: compareCard,
  final_decision: finalDecision,
  cart_action: cartAction,
  order,
  clarification,
  confirmation,
  recovery,
  error: failure,
};
