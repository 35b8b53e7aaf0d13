// All that the players see: the screen, Deal and Menu, and the seats round them.

import { element, place } from "#elements.js";
import { icon } from "#icons.js";
import { arrange, isPhone, PHONE_SEATS } from "#layout.js";
import { facts } from "#parcels.js";
import { Screen } from "#screen.js";
import { pointAt, Seat, zingerButton } from "#seat.js";
import { say } from "#text.js";

const ALL_SEATS = facts.seats.map((_, seat) => seat);
const AFTER_THE_LIGHT_MS = 40; // painting a card must not hold up the frame that answers a press
const STILL_MS = 700; // for which no finger must have been on the table, before it makes room for newcomers

export class Tabletop {
  screen = new Screen();
  seats = ALL_SEATS.map((seat) => new Seat(seat));
  grownUps = element("button", { type: "button", id: "grown-ups" }, icon("lock"));
  /** @type {number[] | null} the only seats that there is room for; null for all */
  room = null;
  onRoom = () => {};
  /** @type {Table} */
  table = {
    scene: "",
    language: "",
    joined: [],
    freeSeats: ALL_SEATS,
    expected: [],
    canLeave: false,
    playing: false,
    turned: false,
    secret: false,
    deal: "",
    players: [],
  };
  #root;
  #dealWord = element("b");
  #deal = zingerButton(facts.deal, "deal", icon("deal"), this.#dealWord);
  #menu = zingerButton(facts.menu, "menu", icon("menu"));
  #buttons = [...this.seats.flatMap((seat) => seat.buttons), this.#deal, this.#menu];
  #options = { showCards: true, round: false };
  #size = [0, 0];
  /** @type {{ asked: string, layout?: ReturnType<typeof arrange> }} */
  #last = { asked: "" };
  /** @type {Set<number>} */
  #fingers = new Set();
  #liftedAt = -Infinity;
  #layTimer = 0;
  /** @type {import("#card_painter.js").CardPainter | undefined} */
  #painter;
  #paintTimer = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(this.screen.element, this.#menu, this.#deal, this.grownUps);
    root.append(...this.seats.map((seat) => seat.element));
    root.addEventListener("pointerdown", ({ pointerId }) => this.#fingers.add(pointerId));
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      addEventListener(type, ({ pointerId }) => {
        if (this.#fingers.delete(pointerId)) this.#liftedAt = performance.now();
      });
    }
    addEventListener("blur", () => this.#fingers.clear());
    new ResizeObserver(([{ contentRect }]) => this.#resize(contentRect.width, contentRect.height)).observe(
      root,
    );
  }

  /** @param {import("#card_painter.js").CardPainter} painter */
  showCards(painter) {
    this.#painter = painter;
    this.#paintCards();
  }

  /** @param {(key: string) => string} screenWords */
  label(screenWords) {
    this.seats.forEach(({ buttons, leave }, seat) => {
      const name = screenWords(`seat${seat + 1}.colour`);
      buttons[0].ariaLabel = say("{0} seat, yellow button", name);
      buttons[1].ariaLabel = say("{0} seat, blue button", name);
      leave.ariaLabel = leave.title = say("{0} seat: leave", name);
    });
    this.#deal.ariaLabel = this.#dealWord.textContent = screenWords("selftest.deal");
    this.#menu.ariaLabel = screenWords("selftest.menu");
    this.#labelKey(facts.deal, say("Space bar"));
    this.#labelKey(facts.menu, say("Esc"));
    this.screen.canvas.ariaLabel = say("The Zinger's screen");
    this.grownUps.ariaLabel = this.grownUps.title = say("For grown-ups");
  }

  /** @param {string[]} labels by button */
  labelKeys(labels) {
    labels.forEach((label, button) => this.#labelKey(button, label));
  }

  /** @param {{ showCards: boolean, round: boolean }} options */
  setOptions(options) {
    this.#options = options;
    this.#show();
  }

  /** @param {Partial<Table>} news */
  setTable(news) {
    const table = Object.assign(this.table, news);
    this.#root.dataset.scene = table.scene;
    this.#root.classList.toggle("secret", table.secret);
    this.#deal.classList.toggle("ready", Boolean(table.deal));
    pointAt(this.#deal, table.deal === "pointed");
    this.grownUps.hidden = table.playing; // where a stray finger would stop the game
    this.#show();
  }

  /** @param {number[]} colours */
  lights(colours) {
    colours.forEach((colour, seat) => this.seats[seat].light(colour));
  }

  /**
   * @param {number} button
   * @param {boolean} down
   */
  press(button, down) {
    this.#buttons[button].classList.toggle("down", down);
  }

  /** @type {(button: number, label: string) => void} */
  #labelKey(button, label) {
    this.#buttons[button].querySelector("kbd")?.replaceChildren(label);
  }

  /** @type {(width: number, height: number) => void} */
  #resize(width, height) {
    if (!width || !height) return;
    this.#size = [width, height];
    const room = isPhone(width, height) ? PHONE_SEATS : null;
    if (room !== this.room) {
      this.room = room;
      this.onRoom();
    }
    this.#lay();
    this.#show();
  }

  /** The arguments for `arrange`. Between games they do not depend on the game, or on who has joined. */
  #wanted() {
    const { freeSeats, players } = this.table;
    const seated = players.filter((player) => !(this.room && player.computer)).map((player) => player.seat);
    const free = freeSeats.length ? (this.room ?? freeSeats) : [];
    const seats = ALL_SEATS.filter((seat) => free.includes(seat) || seated.includes(seat));
    const cards = free.length ? 1 : Math.max(0, ...players.map((player) => player.cards.length));
    const [width, height] = this.#size;
    /** @type {Parameters<typeof arrange>} */
    const wanted = [width, height, seats, this.#options.showCards ? cards : 0, this.#options.round];
    return wanted;
  }

  #lay() {
    const wanted = this.#wanted();
    const asked = JSON.stringify(wanted);
    if (asked === this.#last.asked) return;
    const layout = arrange(...wanted);
    this.#last = { asked, layout };
    place(this.screen.element, layout.screen);
    place(this.#deal, layout.deal);
    place(this.#menu, layout.menu);
    place(this.grownUps, layout.grownUps);
    this.#root.style.fontSize = `${layout.deal.width}px`;
  }

  /** Lays the table again. After a game it first waits until the children have stopped touching it. */
  #layWhenStill() {
    clearTimeout(this.#layTimer);
    if (JSON.stringify(this.#wanted()) === this.#last.asked) return;
    const wait = this.#fingers.size ? STILL_MS : this.#liftedAt + STILL_MS - performance.now();
    if (wait > 0 && this.table.freeSeats.length) this.#layTimer = setTimeout(() => this.#show(), wait);
    else this.#lay();
  }

  #show() {
    if (!this.#last.layout) return;
    this.#layWhenStill();
    const { places, round } = this.#last.layout;
    const { turned, canLeave, players, expected } = this.table;
    this.screen.turn(turned && !round); // nobody sits on the far side
    this.seats.forEach((each, number) => {
      const isHere = (/** @type {{ seat: number }} */ { seat }) => seat === number;
      each.show(places.find(isHere), players.find(isHere), canLeave, expected[number]);
    });
    if (!this.#paintTimer) this.#paintTimer = setTimeout(() => this.#paintCards(), AFTER_THE_LIGHT_MS);
  }

  /** Paints one card at a time, so that presses get a turn in between. */
  #paintCards() {
    const painter = this.#painter;
    const more = painter && this.seats.some((seat) => seat.hand.paintCard(painter));
    this.#paintTimer = more ? setTimeout(() => this.#paintCards()) : 0;
  }
}
