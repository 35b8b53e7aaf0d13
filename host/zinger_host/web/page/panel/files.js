// Files that the user picks, and files that the page hands over.

import { button, element } from "#elements.js";
import { facts } from "#parcels.js";
import { say, UserError } from "#text.js";

/** @typedef {{ name: string, contents: Uint8Array<ArrayBuffer> | string }} Made a file, as Python gives it */

/** @type {(id: string, label: string, use: (file: File) => void) => HTMLElement} */
export function filePicker(id, label, use) {
  const input = element("input", { type: "file", hidden: true });
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    input.value = ""; // so that choosing it again counts
    if (file) use(file);
  });
  return element(
    "span",
    { id: `${id}-picker` },
    button(label, () => input.click(), { id }),
    input,
  );
}

/**
 * Reads a file for Python. Each of its readers has its own limit of size, and none is above this one.
 * @param {File} file
 */
export async function contentsOf(file) {
  const { megabytes } = facts.savedFile;
  if (file.size > megabytes * 1e6)
    throw new UserError(say("{0} is too large: over {1} MB.", file.name, megabytes));
  try {
    return { name: file.name, contents: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new UserError(say("{0} cannot be read.", file.name));
  }
}

/**
 * Downloads a file, and returns what to tell the user. A page cannot learn whether a download was kept.
 * @param {Made} file
 */
export function download({ name, contents }) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return say("{0} is among your downloads.", name);
}

/** A new name every second, so that no file with older games in it is written over. */
export function savedFileName() {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000).toISOString();
  return `zinger-${local.slice(0, 10)}-${local.slice(11, 19).replaceAll(":", "")}.json`;
}

/**
 * The page's own Zinger as a saved file, with no Python: for when the browser will store nothing.
 * @param {import("#firmware.js").Firmware} firmware
 */
export function saveZingerAsFile(firmware) {
  const files = Object.entries(firmware.folder()).map(([name, base64]) => [
    name,
    { crc32: firmware.formats.checksum(base64), base64 },
  ]);
  const saved = { zinger_save: 1, version: facts.version, saved: new Date().toISOString(), options: {} };
  download({
    name: savedFileName(),
    contents: JSON.stringify({ ...saved, files: Object.fromEntries(files) }),
  });
}
