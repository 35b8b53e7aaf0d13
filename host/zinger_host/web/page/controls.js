// Fingers, mouse, keyboard and game pads, as the Zinger's fourteen buttons.

import { facts } from "#parcels.js";

const YELLOW = 0;
const BLUE = 1;
/** @type {Record<string, number>} */
const NAMED_KEYS = { " ": facts.deal, Enter: facts.deal, Escape: facts.menu };
/** @type {Record<number, number>} A, B, X, Y, the shoulders, Back and Start: Y is yellow and X blue on most pads */
const PAD = { 0: BLUE, 1: YELLOW, 2: BLUE, 3: YELLOW, 4: YELLOW, 5: BLUE, 8: facts.menu, 9: facts.deal };
/** @type {Record<number, number>} a pad whose layout the browser does not know */
const STICK = { 0: YELLOW, 1: BLUE, 2: facts.deal, 3: facts.menu };
const PLACES = facts.keys.slice(0, facts.deal).map((letter) => `Key${letter}`); // whatever the layout
const PAD_POLL_MS = 4;

/** A button is down for as long as anything holds it. */
export class Controls {
  /** @type {Map<string, number>} the button that each finger, key or pad's button holds */
  #held = new Map();
  /** @type {Map<number, number>} each pad's seat */
  #pads = new Map();
  #poller = 0;
  #onChange;

  /**
   * @param {HTMLElement} table
   * @param {(event: MouseEvent) => number | undefined} buttonAt the button that a touch stands for
   * @param {(button: number, down: boolean, stamp: number) => void} onChange
   */
  constructor(table, buttonAt, onChange) {
    this.#onChange = onChange;
    this.#listenToPointers(table, buttonAt);
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#set(`key ${event.code}`, undefined, event.timeStamp));
    addEventListener("blur", () => this.letGo()); // the releases would go to another window
    addEventListener(
      "gamepadconnected",
      () => (this.#poller ||= setInterval(() => this.#poll(), PAD_POLL_MS)),
    );
  }

  /** @param {string} [of] only what starts with this */
  letGo(of = "") {
    for (const holder of this.#held.keys()) {
      if (holder.startsWith(of)) this.#set(holder, undefined, performance.now());
    }
  }

  /** @type {(table: HTMLElement, buttonAt: (event: MouseEvent) => number | undefined) => void} */
  #listenToPointers(table, buttonAt) {
    table.addEventListener("pointerdown", (event) => {
      if (event.button === 0) this.#set(`pointer ${event.pointerId}`, buttonAt(event), event.timeStamp);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, (event) => this.#set(`pointer ${event.pointerId}`, undefined, event.timeStamp));
    }
    // A screen reader clicks, with no pointer.
    table.addEventListener("click", (event) => {
      if (event.detail || isPageButton(event.target)) return;
      this.#set("click", buttonAt(event), event.timeStamp);
      this.#set("click", undefined, event.timeStamp);
    });
    // No focus, selection, magnifier, zoom or menu, which CSS alone does not stop in every browser.
    for (const type of ["touchstart", "mousedown", "contextmenu", "gesturestart"]) {
      table.addEventListener(type, (event) => isPageButton(event.target) || event.preventDefault(), {
        passive: false,
      });
    }
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (event.ctrlKey || event.altKey || event.metaKey || isDialogOpen()) return;
    if (NAMED_KEYS[event.key] === facts.deal && isPageButton(event.target)) return;
    const button = NAMED_KEYS[event.key] ?? PLACES.indexOf(event.code);
    if (button < 0) return;
    event.preventDefault();
    if (event.target instanceof HTMLElement) event.target.blur(); // so that Space deals
    if (!event.repeat) this.#set(`key ${event.code}`, button, event.timeStamp);
  }

  #poll() {
    const pads = navigator
      .getGamepads()
      .flatMap((pad) => (pad?.connected && pad.buttons.length >= 2 ? [pad] : []));
    for (const index of this.#pads.keys()) {
      if (!pads.some((pad) => pad.index === index)) {
        this.#pads.delete(index);
        this.letGo(`pad ${index} `);
      }
    }
    for (const pad of pads) {
      const taken = [...this.#pads.values()];
      const seat = this.#pads.get(pad.index) ?? facts.seats.findIndex((_, free) => !taken.includes(free));
      if (seat < 0) continue;
      this.#pads.set(pad.index, seat);
      for (const [number, role] of Object.entries(pad.mapping === "standard" ? PAD : STICK)) {
        const down = pad.buttons[Number(number)]?.pressed && !isDialogOpen();
        const button = role >= facts.deal ? role : seat * 2 + role;
        this.#set(`pad ${pad.index} ${number}`, down ? button : undefined, pad.timestamp);
      }
    }
  }

  /**
   * @param {string} holder
   * @param {number | undefined} button what it holds from now on
   * @param {number} stamp
   */
  #set(holder, button, stamp) {
    const before = this.#held.get(holder);
    if (before === button) return;
    this.#held.delete(holder);
    const others = [...this.#held.values()];
    if (before !== undefined && !others.includes(before)) this.#onChange(before, false, stamp);
    if (button === undefined) return;
    this.#held.set(holder, button);
    if (!others.includes(button)) this.#onChange(button, true, stamp);
  }
}

/** What the seats' keys have on them, where a browser tells; else a US keyboard's letters. */
export async function keyLabels() {
  const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
  return PLACES.map((place, button) => layout?.get(place)?.toUpperCase() ?? facts.keys[button]);
}

/** @param {EventTarget | null} target whether it is a button of the page's, and not one of the Zinger's */
const isPageButton = (target) => target instanceof Element && Boolean(target.closest("button:not(.key)"));

const isDialogOpen = () => Boolean(document.querySelector("dialog[open]"));
