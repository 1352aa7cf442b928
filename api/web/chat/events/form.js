// A question with fields. The server checks the answer, and asks again with what it kept.

import { answer } from "../../client/conversation.js";
import { t } from "../../client/language.js";
import { h } from "../../lib/dom.js";
import { newId } from "../../lib/ids.js";
import { choices } from "../../parts/buttons.js";

export function form(event) {
  const values = Object.fromEntries(event.fields.map(({ name, value }) => [name, value]));
  const controls = new Map(
    event.fields.map((field) => [field.name, (field.options.length ? pills : box)(field, set)]),
  );

  /** Whether `value` is in stock together with what is chosen for the same item. */
  function fits(name, value) {
    const own = event.combinations.filter((combination) => name in combination);
    const wanted = { ...values, [name]: value };
    const agrees = ([other, its]) => !wanted[other] || wanted[other] === its;
    return !own.length || own.some((combination) => Object.entries(combination).every(agrees));
  }

  /** A value that rules out an earlier choice clears it, so that no choice is a dead end. */
  function set(name, value) {
    values[name] = value;
    for (const other of controls.keys()) {
      const isTied = event.combinations.some((tied) => name in tied && other in tied);
      if (isTied && other !== name && !fits(name, value)) values[other] = "";
    }
    for (const [other, control] of controls) {
      for (const radio of control.querySelectorAll("[type=radio]")) {
        const isGone = !fits(other, radio.value);
        radio.checked = radio.value === values[other];
        radio.ariaLabel = isGone ? t.notWithChoice(radio.value) : null;
        radio.parentElement.classList.toggle("gone", isGone);
      }
    }
  }

  function onsubmit(submission) {
    submission.preventDefault();
    return answer(event, { fields: values }, Object.values(values).filter(Boolean).join(", "));
  }

  const groups = [...Map.groupBy(event.fields, ({ group }) => group)].map(([title, fields]) => {
    const own = fields.map(({ name }) => controls.get(name));
    return title ? h("fieldset.item", h("legend", title), own) : own;
  });
  const leave = () => answer(event, { text: t.notNow }, t.notNow);
  return h(
    "form.card.form",
    { onsubmit },
    groups,
    h(
      "div.actions",
      h("button.button.primary.large", t.submit),
      h("button.button.large", { type: "button", onclick: leave }, t.notNow),
    ),
  );
}

function pills({ name, label, options, value, required, error }, set) {
  const labels = new Map(options.map((option) => [option, option]));
  const group = choices(label, labels, value, (chosen) => set(name, chosen));
  for (const radio of group.querySelectorAll("input")) radio.required = required;
  return withError(group, group, error);
}

function box({ name, label, value, required, autocomplete, error }, set) {
  const isLong = autocomplete === "street-address";
  const input = h(`${isLong ? "textarea" : "input"}.field`, {
    required,
    autocomplete,
    rows: isLong && 3,
    maxlength: 300,
    pattern: !isLong && required && ".*\\S.*",
    "aria-invalid": Boolean(error),
    oninput: () => set(name, input.value.trim()),
  });
  input.value = value;
  return withError(h("div", h("label", required ? label : t.optional(label), input)), input, error);
}

function withError(element, control, error) {
  if (!error) return element;
  const id = `error-${newId()}`;
  control.setAttribute("aria-describedby", id);
  element.append(h("p.error", { id }, error));
  return element;
}
