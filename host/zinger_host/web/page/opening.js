// Paints the empty table as soon as it can. Only then does `main.js` load, with all else that play needs.

import { afterNextFrame, byId } from "#elements.js";
import { notifyOfFault, notifyOfFirstVisit } from "#keeping.js";
import { showCurtain } from "#notices.js";
import { Store } from "#store.js";
import { Tabletop } from "#tabletop.js";

export const cannotStart = byId("curtain").querySelector("p")?.textContent ?? "";
export const store = new Store();
export const tabletop = new Tabletop(byId("table"));

export function followOptions() {
  const { showCards = true, round = matchMedia("(pointer: coarse)").matches } = store.options;
  Object.assign(store.options, { showCards, round });
  tabletop.setOptions({ showCards: Boolean(showCards), round: Boolean(round) });
}

// Notices come before the first frame, since a later one would move the table.
store.onFault = () =>
  notifyOfFault(store, async () => (await (await import("#main.js")).loadPanel()).saveZingerAsFile());
store.readOptions();
followOptions();
notifyOfFirstVisit(store);
showCurtain("");
afterNextFrame().then(() => import("#main.js"));
