// What the build packed into the page. The scripts start while the browser is still reading the rest of it.

import { fromBase64 } from "#base64.js";
import { byId } from "#elements.js";

/** @type {Facts} */
export const facts = JSON.parse(/** @type {HTMLTemplateElement} */ (byId("facts")).content.textContent ?? "");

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

/** @type {(id: string) => Promise<string>} a template's text, once the browser has read past it */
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
