// Puts the page together and switches the Zinger on. The table is painted first, and the firmware loads behind it.

import { stayAwake } from "#awake.js";
import { Controls, keyLabels } from "#controls.js";
import { loadFonts } from "#drawing.js";
import { afterNextFrame, button, byId } from "#elements.js";
import { Firmware, loadRuntime } from "#firmware.js";
import { lastSegment, tellOfFault, tellOfFirstVisit, tellOfUnsaved } from "#keeping.js";
import { ownVoice } from "#library.js";
import { curtain } from "#notices.js";
import { claim } from "#one_tab.js";
import { keepSeats, keptSeats } from "#kept_seats.js";
import { Sound } from "#sound.js";
import { Store } from "#store.js";
import { Tabletop } from "#tabletop.js";
import { buttonAt } from "#touches.js";
import { language, say, speak } from "#text.js";

const cannotStart = byId("curtain").querySelector("p")?.textContent ?? "";
const store = new Store();
const sound = new Sound();
let hasOwnVoice = false;
export const tabletop = new Tabletop(byId("table"));
// Before the first frame, since a notice that came later would move the table.
store.onFault = () => tellOfFault(store, async () => (await loadPanel()).rescue());
store.readOptions();
followOptions();
tellOfFirstVisit(store);
curtain("");
await afterNextFrame();

const python = await loadRuntime().catch((error) => {
  curtain(cannotStart);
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
/** @param {() => void} action */
const playHere = (action) => button(say("Play here"), action, { id: "play-here" });
await claim(
  (action) => curtain(say("The Zinger is open in another tab or window."), playHere(action)),
  (action) => {
    firmware.switchOff();
    panel?.stop();
    curtain(say("The Zinger is open in another tab or window."), playHere(action));
  },
);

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
curtain("");

tabletop.grownUps.addEventListener("click", async ({ detail: byPointer }) => {
  controls.letGo();
  await (await loadPanel()).open();
  followVoice();
  tellOfUnsaved(store, lastSegment(folder));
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
    firmware.rest();
    sound.tone(0, 0);
    sound.stopSpeaking();
  } else {
    firmware.tellTime();
    stayAwake();
  }
});
addEventListener("pagehide", () => {
  firmware.rest();
  store.catchUp();
});
addEventListener("beforeunload", (event) => {
  firmware.rest();
  store.catchUp();
  if (store.isBehind && !panel?.isRescued) event.preventDefault(); // the browser asks before it closes
});

// What the join screen does not need waits until that is up.
afterNextFrame().then(async () => {
  sound.prepare();
  stayAwake();
  keyLabels().then((labels) => tabletop.labelKeys(labels));
  await loadFonts();
  await tabletop.loadCards();
  if (document.querySelector("link[rel=manifest]")) navigator.serviceWorker?.register("zinger-worker.js");
});

function followOptions() {
  const { showCards = true, round = matchMedia("(pointer: coarse)").matches } = store.options;
  Object.assign(store.options, { showCards, round });
  tabletop.setOptions({ showCards: Boolean(showCards), round: Boolean(round) });
}

/** @param {string} code */
function followLanguage(code) {
  speak(code);
  tabletop.label(firmware.words);
  store.onFault();
  tellOfFirstVisit(store);
  tellOfUnsaved(store, lastSegment(folder));
  followVoice();
}

/** Each language has its own recordings. */
async function followVoice() {
  const pack = await ownVoice(language);
  if (pack || hasOwnVoice) firmware.setVoice(pack);
  hasOwnVoice = Boolean(pack);
}
