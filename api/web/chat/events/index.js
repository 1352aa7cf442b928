// How each event is drawn, by its name: `(event, reply)` gives an element, or writes into the
// `Reply` itself. An event that is not here is ignored.

export { cartAction as cart_action, handoff, order } from "./cart.js";
export { citation } from "./citation.js";
export { compareCard as compare_card } from "./comparison.js";
export { confirmation } from "./confirmation.js";
export { criteriaCard as criteria_card } from "./criteria.js";
export { finalDecision as final_decision } from "./decision.js";
export { planCard as plan_card } from "./plan.js";
export { productCard as product_card } from "./product-card.js";
export { clarification, recovery } from "./questions.js";
export { table } from "./table.js";
export { failure as error, textDelta as text_delta } from "./words.js";
