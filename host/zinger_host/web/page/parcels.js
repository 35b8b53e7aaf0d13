// What the build packed into the page. The scripts start while the browser is still reading the rest of it.

import { fromBase64 } from "#base64.js";
import { byId } from "#elements.js";

/** @param {string} id of a template that comes before the scripts */
const jsonIn = (id) => JSON.parse(/** @type {HTMLTemplateElement} */ (byId(id)).content.textContent ?? "");

/** @type {Facts} */
export const facts = jsonIn("facts");
/** @type {Record<string, Figure>} */
export const icons = jsonIn("icons");

/**
 * A parcel's contents, as soon as the browser has read that far.
 * @param {string} name
 * @param {string} [type] the response's MIME type
 */
export async function unpack(name, type = "application/json") {
  const packed = new Response(fromBase64(await textOf(`parcel-${name}`)));
  const stream = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @type {(id: string) => Promise<string>} an element is whole once something follows it */
export const textOf = (id) =>
  new Promise((resolve) => {
    const look = () => {
      const found = /** @type {HTMLTemplateElement | null} */ (document.getElementById(id));
      if (!found?.nextSibling) return;
      watcher.disconnect();
      resolve(found.content.textContent ?? "");
    };
    const watcher = new MutationObserver(look);
    watcher.observe(document.body, { childList: true });
    look();
  });
