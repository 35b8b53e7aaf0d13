// What the page has to tell a grown-up: in a strip above the table, or in place of it.

import { button, byId, element } from "#elements.js";

/** @type {Map<string, HTMLElement>} */
const shown = new Map();

/**
 * @param {string} topic a later notice on the same topic replaces this one
 * @param {string} text
 * @param {{ label: string, action: () => void, urgent?: boolean }} offer
 */
export function notify(topic, text, { label, action, urgent = false }) {
  withdraw(topic);
  const notice = element(
    "p",
    { class: urgent && "urgent" },
    element("span", {}, text),
    button(label, action),
  );
  shown.set(topic, byId("notices").appendChild(notice));
}

/** @param {string} topic */
export function withdraw(topic) {
  shown.get(topic)?.remove();
  shown.delete(topic);
}

/**
 * @param {string} text why the Zinger cannot be played here, or "" when it can
 * @param {Node} [offer]
 */
export function showCurtain(text, offer) {
  byId("curtain")
    .querySelector("p")
    ?.replaceWith(element("p", {}, text, offer ?? false));
  byId("curtain").hidden = !text;
  byId("table").hidden = Boolean(text);
}
