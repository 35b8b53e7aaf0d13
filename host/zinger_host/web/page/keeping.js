// Tells a grown-up when this browser will not keep their games, or may not.

import { notify, withdraw } from "#notices.js";
import { say } from "#text.js";

const UNSAVED_SEGMENTS = 3;

/**
 * @param {import("#store.js").Store} store
 * @param {() => void} save offers everything as a file
 */
export function notifyOfFault(store, save) {
  const text = {
    "": "",
    full: say("This browser's storage is full, so the latest games will be lost when this page closes."),
    blocked: say(
      "This browser lets the page store nothing, so children and games will be lost when it closes.",
    ),
  }[store.fault];
  if (!text) return withdraw("fault");
  withdraw("first visit");
  notify("fault", text, { label: say("Save to a file"), action: save, urgent: true });
}

/**
 * A browser hides from a page whether its window is private, but a private one always starts with an empty store.
 * @param {import("#store.js").Store} store
 */
export function notifyOfFirstVisit(store) {
  if (store.fault || store.options.toldOfPrivacy) return;
  const text = say(
    "Games are kept in this browser. In a private window they go when it closes: save them under the padlock.",
  );
  const action = () => {
    store.setOptions({ toldOfPrivacy: true });
    withdraw("first visit");
  };
  notify("first visit", text, { label: say("OK"), action });
}

/** @param {Folder} folder a segment of its log holds about 25 games */
export const lastSegment = (folder) => Math.max(0, ...Object.keys(folder).map((name) => parseInt(name) || 0));

/**
 * Reminds a grown-up who never opens the panel to save a file.
 * @param {import("#store.js").Store} store
 * @param {number} segment the last of the log
 */
export function notifyOfUnsaved(store, segment) {
  const { savedSegment = 0, toldAtSegment = 0 } = store.options;
  if (segment - Math.max(Number(savedSegment), Number(toldAtSegment)) < UNSAVED_SEGMENTS)
    return withdraw("unsaved");
  const action = () => {
    store.setOptions({ toldAtSegment: segment });
    withdraw("unsaved");
  };
  const text = say("Many games are in this browser only. Save them as a file, under the padlock.");
  notify("unsaved", text, { label: say("OK"), action });
}
