// One player's mat: two buttons, a light, their picture, their cards, and signs of what has happened to them.

import { enclosing } from "#boxes.js";
import { icon } from "#icons.js";
import { element, place } from "#elements.js";
import { Hand } from "#hand.js";
import { facts } from "#parcels.js";

const COLOURS = ["yellow", "blue"];
const UNLIT = [0x2a, 0x30, 0x52];
const TOUCHED_MS = 120; // by when the firmware has lit the lamp itself
const SECOND_TAP_MS = 700; // children tap twice, and the second must not undo the first

/**
 * One of the Zinger's buttons.
 * @param {number} number
 * @param {string} kind
 * @param {Node[]} marks
 */
export function zingerButton(number, kind, ...marks) {
  const dome = element("span", { class: "dome" }, ...marks, element("kbd", {}, facts.keys[number]));
  return element("button", { class: `key ${kind}`, "data-button": number, tabindex: -1 }, dome);
}

/**
 * Have a hand point at a button, or take it away.
 * @param {HTMLElement} button
 * @param {boolean} pointed
 */
export function pointAt(button, pointed) {
  if (pointed === button.classList.contains("pointed")) return;
  button.classList.toggle("pointed", pointed);
  if (pointed) button.append(icon("hand"));
  else button.lastElementChild?.remove();
}

export class Seat {
  leave = element("button", { type: "button", class: "leave" }, icon("cross"));
  onLeave = () => {};
  #lamp = element("div", { class: "lamp" });
  #emblem = element("div", { class: "emblem" });
  #picture = element("div", { class: "picture" });
  #figure = element("div", { class: "figure" });
  #state = element("div", { class: "sign state" });
  #event = element("div", { class: "sign event" });
  #labels = [0, 1].map(() => element("span", { class: "does" }));
  #number;
  #colour = -1;
  #shown = "";
  #touchedTimer = 0;
  #changedAt = -Infinity;
  /** @type {boolean | undefined} */
  #taken;
  /** @type {import("#layout.js").Place | undefined} */
  #place;

  /** @param {number} number */
  constructor(number) {
    const { emblem, colour } = facts.seats[number];
    this.#number = number;
    this.hand = new Hand(number);
    this.buttons = COLOURS.map((kind, tile) => zingerButton(number * 2 + tile, kind, this.#labels[tile]));
    this.#emblem.append(icon(emblem));
    // The buttons and the lamp have layers of their own. They come last, or whatever they touched would need one too.
    this.element = element(
      "section",
      { class: "seat", "data-seat": number, hidden: true },
      ...[this.#figure, this.hand.element, this.#emblem, this.#picture, this.#state, this.#event],
      ...[this.leave, ...this.buttons, this.#lamp],
    );
    this.element.style.setProperty("--seat", colour);
    // A touch makes no click while another finger is down, and a key or a screen reader makes only a click.
    this.leave.addEventListener("pointerdown", () => this.hasJustChanged || this.onLeave());
    this.leave.addEventListener("click", ({ detail: byPointer }) => byPointer || this.onLeave());
  }

  /** Whether it has moved, or been taken or left, so lately that a touch was meant for what was here before. */
  get hasJustChanged() {
    return performance.now() - this.#changedAt < SECOND_TAP_MS;
  }

  /**
   * @param {import("#layout.js").Place | undefined} at
   * @param {Player | undefined} player
   * @param {boolean} canLeave
   * @param {string} [expected] the animal of the child who is to sit here
   */
  show(at, player, canLeave, expected) {
    const moved = at !== this.#place;
    const shown = JSON.stringify([player, canLeave, expected]);
    if (!moved && shown === this.#shown) return;
    this.#shown = shown;
    const taken = Boolean(player && !player.computer);
    if (this.#taken !== undefined && (moved || taken !== this.#taken)) this.#changedAt = performance.now();
    [this.#place, this.#taken] = [at, taken];
    this.element.hidden = !at;
    if (!at) return;
    if (moved) this.#move(at);
    this.element.classList.toggle("empty", !player);
    this.element.classList.toggle("computer", Boolean(player?.computer));
    this.leave.hidden = !(taken && canLeave);
    this.#emblem.hidden = !this.leave.hidden;
    this.hand.lay(at.mat.hand, player?.cards ?? []);
    const { picture = "hand", state = "", event = "", pips = 0, labels = [] } = player ?? {};
    const hasRoom = at.mat.hand && !player?.cards.length;
    fill(this.#figure, hasRoom ? (player?.picture ?? (expected || facts.seats[this.#number].emblem)) : "");
    fill(this.#picture, picture, state ? 0 : pips);
    fill(this.#state, state, pips);
    fill(this.#event, event);
    this.buttons.forEach((button, tile) => {
      COLOURS.forEach((name, colour) =>
        button.classList.toggle(name, colour === (player?.colours[tile] ?? tile)),
      );
      fill(this.#labels[tile], labels[tile] ?? "");
      pointAt(button, Boolean(player?.pointAt.includes(tile)));
    });
  }

  wobbleButtons() {
    if (matchMedia("(prefers-reduced-motion)").matches) return;
    for (const button of this.buttons)
      button.firstElementChild?.animate({ scale: [1, 1.14, 1, 1.14, 1] }, 700);
  }

  /** Light the lamp for a press that the firmware has yet to hear of. */
  acknowledge() {
    this.#lamp.classList.add("touched");
    clearTimeout(this.#touchedTimer);
    this.#touchedTimer = setTimeout(() => this.#lamp.classList.remove("touched"), TOUCHED_MS);
  }

  /**
   * A weak light still shows its full hue, as an LED does to the eye.
   * @param {number} colour
   */
  light(colour) {
    if (colour === this.#colour) return;
    this.#colour = colour;
    const channels = [colour >> 16, (colour >> 8) & 255, colour & 255];
    const strongest = Math.max(...channels);
    const glow = (strongest / 255) ** 0.35;
    const lens = channels.map((part, at) => UNLIT[at] + ((part * 255) / (strongest || 1) - UNLIT[at]) * glow);
    this.#lamp.style.setProperty("--light", `rgb(${lens.map(Math.round).join()})`);
    this.#lamp.dataset.glow = strongest > 127 ? "bright" : "dim";
  }

  /** @param {import("#layout.js").Place} at */
  #move({ x, y, turn, mat }) {
    const { width, height } = mat;
    place(this.element, { x: x - width / 2, y: y - height / 2, width, height });
    this.element.style.rotate = `${turn}deg`;
    this.element.style.fontSize = `${mat.yellow.width}px`;
    place(this.buttons[0], mat.yellow);
    place(this.buttons[1], mat.blue);
    place(this.#lamp, mat.lamp);
    place(this.#picture, mat.picture);
    for (const part of [this.#emblem, this.leave]) place(part, mat.emblem);
    const middle = mat.hand ?? enclosing(mat.emblem, mat.picture);
    for (const part of [this.#figure, this.#state, this.#event]) place(part, middle);
  }
}

/**
 * Make an element show an icon or a number, with so many pips under it. With "", it is hidden.
 * @param {HTMLElement} holder
 * @param {string | number} shown
 */
function fill(holder, shown, pips = 0) {
  if (holder.dataset.shows === String(shown) && holder.dataset.pips === String(pips)) return;
  Object.assign(holder.dataset, { shows: shown, pips });
  holder.hidden = shown === "";
  const dots = pips
    ? [element("span", { class: "pips" }, ...Array.from({ length: pips }, () => element("i")))]
    : [];
  if (shown !== "") holder.replaceChildren(typeof shown === "number" ? String(shown) : icon(shown), ...dots);
}
