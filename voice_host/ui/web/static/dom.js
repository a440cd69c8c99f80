// Building the page. Text only ever goes in as text nodes, so no name or cue can become markup.

export const $ = (id) => document.getElementById(id);

function dress(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (name === "style")
      Object.entries(value).forEach((pair) => element.style.setProperty(...pair));
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => [children].flat(4).filter((child) => child || child === 0);

export const h = (tag, attributes = {}, ...children) =>
  dress(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  dress(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export const heading = (text) => h("h3", { class: "eyebrow" }, text);
export const hint = (text) => h("p", { class: "hint" }, text);

// A row of buttons. Each offer is {label, act, primary, selected, risky}: see finger.js for risky.
export function offers(...given) {
  const listed = present(given);
  const control = ({ label, act, primary, selected }) =>
    button(label, act, { class: primary ? "primary" : null, "aria-pressed": selected });
  const kind = listed.some(({ risky }) => risky) ? "offers risky" : "offers";
  return listed.length > 0 && h("div", { class: kind }, listed.map(control));
}

const built = new WeakMap();

// Rebuilds an element only when `facts` have changed. The keyboard keeps its place if the same
// button is still there, and is never handed another.
export function fill(element, facts, build) {
  const key = JSON.stringify(facts);
  if (built.get(element) === key) return;
  built.set(element, key);
  const focused = element.contains(document.activeElement) && document.activeElement;
  element.replaceChildren(...present(build()));
  const name = (control) => control.getAttribute("aria-label") ?? control.textContent;
  const same = (control) => name(control) === name(focused);
  if (focused) [...element.querySelectorAll("button")].find(same)?.focus({ preventScroll: true });
}

// Runs `update`, and gives the focus to `refuge()` if that took away the control that had it.
export function keepingFocus(update, refuge) {
  const had = document.activeElement !== document.body;
  update();
  const now = document.activeElement;
  const lost = now === document.body || now.getClientRects().length === 0;
  if (had && lost) refuge().focus({ preventScroll: true });
}

// A live region speaks again whenever it is written to.
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action(event);
  });
  return form;
}
