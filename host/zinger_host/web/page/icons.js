// The icons, from the data that `pictures.py` describes.

import { facts, unpack } from "#parcels.js";

/** @type {Record<string, Figure> | undefined} */
let figures;
let masksMade = 0;

/**
 * A silhouette in the colour of the text round it. It stays blank until `loadIcons` is done.
 * @param {string} name
 */
export function icon(name) {
  const made = svg("svg", { class: "icon", "aria-hidden": "true", "data-icon": name });
  draw(made);
  return made;
}

export async function loadIcons() {
  figures = await (await unpack("icons")).json();
  document.querySelectorAll("svg").forEach(draw);
}

/** @param {SVGElement} blank */
function draw(blank) {
  if (!figures) return;
  const side = 100 * facts.pathUnits;
  const id = `mask-${masksMade++}`;
  const layers = figures[String(blank.dataset.icon)].map(([d, ink]) =>
    svg("path", { d, fill: ink ? "white" : "black" }),
  );
  blank.setAttribute("viewBox", `0 0 ${side} ${side}`);
  blank.append(
    svg("mask", { id }, ...layers),
    svg("rect", { width: side, height: side, fill: "currentColor", mask: `url(#${id})` }),
  );
}

/** @type {(tag: string, attributes: Values, ...children: Node[]) => SVGElement} */
function svg(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}
