// Loads the firmware, joins it to the table that `opening.js` has painted, and switches the Zinger on.

import { stayAwake } from "#awake.js";
import { CardPainter, loadFonts } from "#card_painter.js";
import { Controls, keyLabels } from "#controls.js";
import { afterNextFrame, button, byId } from "#elements.js";
import { Firmware, loadRuntime } from "#firmware.js";
import { loadIcons } from "#icons.js";
import { lastSegment, notifyOfFirstVisit, notifyOfUnsaved } from "#keeping.js";
import { ownVoice } from "#library.js";
import { showCurtain } from "#notices.js";
import { claim } from "#one_tab.js";
import { cannotStart, followOptions, store, tabletop } from "#opening.js";
import { keepSeats, keptSeats } from "#kept_seats.js";
import { Sound } from "#sound.js";
import { buttonAt } from "#touches.js";
import { language, say, setLanguage } from "#text.js";

export { tabletop };
const sound = new Sound();
let hasOwnVoice = false;

/** @param {() => void} playHere */
const notifyOfOtherTab = (playHere) =>
  showCurtain(
    say("The Zinger is open in another tab or window."),
    button(say("Play here"), playHere, { id: "play-here" }),
  );
const lost = new AbortController(); // once another tab has taken over
const claimed = claim(notifyOfOtherTab, (playHere) => {
  lost.abort();
  notifyOfOtherTab(playHere);
});

const [python] = await Promise.all([loadRuntime(), loadIcons()]).catch((error) => {
  showCurtain(cannotStart);
  throw error;
});
export const firmware = new Firmware(python, {
  screen: tabletop.screen,
  lights: (colours) => tabletop.lights(colours),
  sound,
  table: (table) => {
    if (table.language && table.language !== language) followLanguage(table.language);
    if (table.joined) keepSeats(table.joined);
    tabletop.setTable(table);
  },
  file: (name, base64) => store.put(name, base64),
});

/** @type {import("#panel/panel.js").Panel | undefined} */
let panel;
await claimed;
if (lost.signal.aborted) await new Promise(() => {}); // "Play here" reloads the page
lost.signal.onabort = () => {
  firmware.switchOff();
  panel?.stop();
};

const controls = new Controls(
  byId("table"),
  (event) => buttonAt(tabletop, firmware, event),
  (button, down, stamp) => {
    firmware.switch(button, down, stamp);
    tabletop.press(button, down);
    if (down && firmware.lightsFor(button)) tabletop.seats[button >> 1].acknowledge();
  },
);
tabletop.seats.forEach((seat, number) => (seat.onLeave = () => firmware.unseat(number)));
tabletop.onRoom = () => firmware.setSeats(tabletop.room);
firmware.setSeats(tabletop.room);

/** Play needs none of the panel's code, which loads when it is first wanted. */
export async function loadPanel() {
  const { Panel } = await import("#panel/panel.js");
  return (panel ??= new Panel(firmware, store, followOptions));
}

const folder = store.open();
firmware.switchOn(folder, keptSeats());
followOptions();
followLanguage(language);
showCurtain("");

tabletop.grownUps.addEventListener("click", async ({ detail: byPointer }) => {
  controls.letGo();
  await (await loadPanel()).open();
  followVoice();
  notifyOfUnsaved(store, lastSegment(folder));
  if (byPointer) tabletop.grownUps.blur(); // so that Space deals
});
for (const type of ["pointerup", "touchend", "keydown"]) {
  addEventListener(type, () => {
    sound.wake();
    stayAwake();
  });
}
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    controls.letGo();
    firmware.pauseAndSave();
    sound.tone(0, 0);
    sound.stopSpeaking();
  } else {
    firmware.tellTime();
    stayAwake();
  }
});
addEventListener("pagehide", () => {
  firmware.pauseAndSave();
  store.writeWaiting();
});
addEventListener("beforeunload", (event) => {
  firmware.pauseAndSave();
  store.writeWaiting();
  if (store.hasUnwritten && !panel?.isSavedAsFile) event.preventDefault(); // the browser asks before it closes
});

// What the join screen does not need waits until that is up.
afterNextFrame().then(async () => {
  sound.prepare();
  stayAwake();
  keyLabels().then((labels) => tabletop.labelKeys(labels));
  await loadFonts();
  tabletop.showCards(await CardPainter.load());
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("zinger-worker.js");
});

/** @param {string} code */
function followLanguage(code) {
  setLanguage(code);
  tabletop.label(firmware.words);
  store.onFault();
  notifyOfFirstVisit(store);
  notifyOfUnsaved(store, lastSegment(folder));
  followVoice();
}

/** Each language has its own recordings. */
async function followVoice() {
  const pack = await ownVoice(language);
  if (pack || hasOwnVoice) firmware.setVoice(pack);
  hasOwnVoice = Boolean(pack);
}
