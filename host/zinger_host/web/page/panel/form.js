// The parts of which the panel's sections are made.

import { button, element } from "#elements.js";
import { labels } from "#panel/labels.js";
import { facts } from "#parcels.js";
import { language, say } from "#text.js";

/** @typedef {import("#panel/view.js").View} View */
/** @typedef {[value: Value, text: string][]} Choices */

// Where the menu's words for a setting stand under another name.
/** @type {Record<string, string>} */
const MENU_NAMES = { dealing: "tiles", computer: "caller" };

/**
 * A control for a setting, made from its entry in the schema.
 * @param {View} view
 * @param {string} key
 * @param {Field} field
 * @param {(value: Value) => void} store
 */
export function setting(view, key, field, store = (value) => view.set({ [key]: value })) {
  const menu = `menu.${MENU_NAMES[field.name] ?? field.name}`;
  const [label, hint] = labels()[field.name] ?? [view.words(menu) || field.name, view.words(`${menu}.true`)];
  const value = view.values[key];
  if (typeof value === "boolean") return labelled(key, label, toggle(value, store), hint);
  const offered = field.choices.includes(value) ? field.choices : [...field.choices, value];
  /** @type {Choices} */
  const choices = offered.map((each) => [each, inWords(field.name, each) || view.words(`${menu}.${each}`)]);
  return labelled(key, label, select(choices, value, store), hint);
}

/** @type {(name: string, value: Value) => string} for what the menu has no words for, or only for some values */
function inWords(name, value) {
  if (name === "language") return facts.languages[String(value)].name;
  if (name === "cards" && value !== 1) return say("{0} cards each", String(value));
  const perSecond = name.endsWith("_ms") ? 1000 : name.endsWith("_s") ? 1 : 0;
  if (!perSecond) return "";
  return (Number(value) / perSecond).toLocaleString(language, {
    style: "unit",
    unit: "second",
    unitDisplay: "long",
  });
}

/**
 * @param {string} id
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export function labelled(id, label, control, hint) {
  control.id = id;
  if (hint) control.setAttribute("aria-describedby", `${id}-hint`);
  const note = Boolean(hint) && element("small", { id: `${id}-hint` }, String(hint));
  return element(
    "div",
    { class: "field", id: `${id}-field` },
    element("div", {}, element("label", { for: id, dir: "auto" }, label), note),
    control,
  );
}

/**
 * A field for a name. One that was refused keeps its text and says why, until it is mended or given up.
 * @param {View} view
 * @param {string} id
 * @param {string} label
 * @param {string | undefined} stored undefined if it has no value of its own
 * @param {(text: string) => void} [store]
 */
export function nameField(view, id, label, stored, store) {
  const fault = view.faults.get(id);
  const input = element("input", { value: stored, autocomplete: "off", spellcheck: "false", dir: "auto" });
  input.addEventListener("change", () => store?.(input.value));
  const field = labelled(id, label, input);
  if (!fault) return field;
  input.setAttribute("aria-invalid", "true");
  input.setAttribute("aria-describedby", `${id}-fault`);
  const giveUp = () => {
    const shown = /** @type {HTMLInputElement} */ (document.getElementById(id));
    shown.value = shown.defaultValue;
    view.faults.delete(id);
    view.tell();
    view.draw();
    shown.focus();
  };
  const cause = element("span", { id: `${id}-fault` }, fault);
  field.append(element("p", { class: "fault" }, cause, button(say("Undo"), giveUp, { id: `${id}-undo` })));
  return field;
}

/** @type {(checked: boolean, store: (checked: boolean) => void) => HTMLInputElement} */
export function toggle(checked, store) {
  const control = element("input", { type: "checkbox", role: "switch", checked });
  control.addEventListener("change", () => store(control.checked));
  return control;
}

/** @type {(choices: Choices, chosen: Value, store: (value: any) => void) => HTMLSelectElement} */
export function select(choices, chosen, store) {
  const options = choices.map(([value, text]) =>
    element("option", { value: String(value), selected: value === chosen }, text || String(value)),
  );
  const control = element("select", {}, ...options);
  control.addEventListener("change", () =>
    store(typeof chosen === "number" ? +control.value : control.value),
  );
  return control;
}

/** @typedef {(Node | string | false)[]} Contents */

/** @type {(id: string, heading: string, ...contents: Contents) => HTMLElement} */
export const card = (id, heading, ...contents) =>
  element("section", { class: "card", id }, element("h3", {}, heading), ...contents);

/** @type {(id: string, summary: string, ...contents: Contents) => HTMLElement} */
export const folded = (id, summary, ...contents) =>
  element("details", { id }, element("summary", { id: `${id}-summary` }, summary), ...contents);

/** @type {(id: string, heading: string, ...contents: Contents) => HTMLElement} */
export const foldedCard = (id, heading, ...contents) =>
  element("div", { class: "card", id: `${id}-card` }, folded(id, heading, ...contents));

/** @param {Contents} contents */
export const paragraph = (...contents) => element("p", {}, ...contents);

/** @param {Contents} buttons */
export const actions = (...buttons) => element("p", { class: "actions" }, ...buttons);
