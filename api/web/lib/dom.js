// Builds elements. A string always becomes text, never markup.

/**
 * `h("button.primary", { onclick: save, disabled: busy }, "Save")`
 *
 * The attributes may be left out. `onevent` adds a listener, and `style` is an object of CSS
 * properties. Children may be nested in arrays. Null, undefined and false stand for nothing.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, rest);
}

/** As `h`, for the elements of a drawing. */
export function svg(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, rest);
}

/** Replaces what an element holds. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isSomething));
  return element;
}

/** The address if it is a web one, else null. A merchant's text may be `javascript:...`. */
export function webLink(address) {
  const url = address && URL.parse(address, location.href);
  return url && ["http:", "https:"].includes(url.protocol) ? url.href : null;
}

const isSomething = (value) => value !== null && value !== undefined && value !== false;

function build(element, classes, rest) {
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) set(element, name, value);
  element.classList.add(...classes);
  return fill(element, rest);
}

function set(element, name, value) {
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    // The Content-Security-Policy forbids the attribute, but not this.
    for (const property of Object.entries(value)) element.style.setProperty(...property);
  } else if (name.startsWith("aria-") && typeof value === "boolean") {
    element.setAttribute(name, String(value));
  } else if (isSomething(value)) {
    element.setAttribute(name, value === true ? "" : value);
  }
}
