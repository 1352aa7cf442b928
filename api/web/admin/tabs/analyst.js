import { fill, h } from "../../lib/dom.js";
import { json, post, session } from "../api.js";
import { answer, suggestions } from "../parts/answer.js";
import { attempt } from "../parts/forms.js";
import { heading, panel } from "../parts/panels.js";
import { words } from "../parts/text.js";

export const title = "Analyst";

const EXAMPLES = [
  "Revenue and order value by month",
  "Why did revenue change last month?",
  "What do people search for and not find?",
  "What is running low on stock?",
  "今年销量最高的 5 个商品",
];
const REVENUE = `Revenue is the goods sold, less discounts. Delivery, added tax, and cancelled or
  expired orders are left out. Days are in UTC.`;

// The conversation is kept while another tab is shown, and dropped on signing out.
let conversation = null;
session.addEventListener("change", () => (conversation = null));

export async function render() {
  const view = h("div.stack.analyst");
  const startAfresh = () => fill(view, (conversation = newConversation()));
  fill(view, (conversation ??= newConversation()));
  return [heading(title, h("button", { onclick: startAfresh }, "New conversation")), view];
}

function newConversation() {
  let threadId = null;
  const label = "Ask about sales, stock or searches";
  const input = h("input", { "aria-label": label, placeholder: label, required: true });
  const [button, outlet, status] = [h("button.primary", "Ask"), h("div"), h("div.muted")];
  const examples = panel("Try asking", suggestions(EXAMPLES, ask), h("p.muted", REVENUE));
  const exchanges = h("div.stack", examples);
  status.role = "status";

  async function send(message) {
    const { events } = await post("analyst", json({ message, thread_id: threadId }));
    threadId = events[0].thread_id;
    const exchange = h("article.panel", { tabindex: -1 }, h("h2", words(message)));
    for (const spent of [examples, ...exchanges.querySelectorAll(".suggestions")]) spent.remove();
    exchanges.append(exchange);
    exchange.append(...answer(events, ask));
    input.value = "";
    await Promise.allSettled([...exchange.querySelectorAll("img")].map((image) => image.decode()));
    exchange.focus({ preventScroll: true });
    exchange.scrollIntoView();
  }

  async function ask(message) {
    if (button.disabled) return;
    input.value = message;
    fill(status, "Working it out…");
    await attempt(() => send(message), button, outlet);
    fill(status);
  }

  function onsubmit(event) {
    event.preventDefault();
    ask(input.value);
  }
  return [exchanges, h("form.asking", { onsubmit }, outlet, status, input, button)];
}
