// The cards on one mat, with their counters and marks.

import { element, place } from "#elements.js";
import { layCards } from "#mat_layout.js";
import { language } from "#text.js";

/**
 * @typedef {object} Held
 * @property {HTMLElement} frame
 * @property {HTMLCanvasElement} canvas
 * @property {OffscreenCanvas} drawing of which the canvas shows a copy
 * @property {Size} size
 * @property {Card} card
 * @property {string} drawn what the canvas shows, apart from its counters
 * @property {number} covered the spaces on which it shows one
 */

export class Hand {
  element = element("div", { class: "hand" });
  #seat;
  /** @type {Held[]} */
  #held = [];

  /** @param {number} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /**
   * @param {Box | null} room
   * @param {Card[]} cards
   */
  lay(room, cards) {
    this.element.hidden = !room;
    for (const { frame } of this.#held.splice(room ? cards.length : 0)) frame.remove();
    if (!room) return;
    place(this.element, room);
    layCards(room.width, room.height, cards.length).forEach((at, index) => {
      const card = cards[index];
      if (!this.#held[index]) {
        const canvas = element("canvas");
        const frame = this.element.appendChild(element("div", { class: "dealt-card" }, canvas));
        this.#held[index] = {
          frame,
          canvas,
          drawing: new OffscreenCanvas(1, 1),
          drawn: "",
          covered: 0,
          card,
          size: at,
        };
      }
      Object.assign(this.#held[index], { card, size: at });
      place(this.#held[index].frame, at);
      this.#markSpaces(index);
    });
  }

  /**
   * Bring one card up to date. False if none needed it.
   * @param {import("#card_painter.js").CardPainter} painter
   */
  paintCard(painter) {
    for (const [index, held] of this.#held.entries()) {
      const { frame, canvas, drawing, card, size } = held;
      const [width, height] = [size.width, size.height].map((px) =>
        Math.ceil(px * Math.min(devicePixelRatio, 2.5)),
      );
      const wanted = JSON.stringify([width, height, language, card.face, card.spaces]);
      if (wanted !== held.drawn || held.covered & ~card.covered) {
        painter.touchAreas(size).forEach((at, space) => {
          const attributes = { class: "space", "data-card": index, "data-space": space };
          const present = /** @type {HTMLElement | undefined} */ (frame.children[space + 1]);
          place(present ?? frame.appendChild(element("div", attributes)), at);
        });
        this.#markSpaces(index);
        Object.assign(drawing, { width, height });
        painter.face(drawing, size, card);
        held.drawn = wanted;
        held.covered = 0;
      } else if (held.covered === card.covered) {
        continue;
      }
      painter.cover(drawing, size, this.#seat, card.covered & ~held.covered);
      // A canvas that is drawn on in the page costs time in every frame, even when it has not changed.
      createImageBitmap(drawing).then((image) => {
        Object.assign(canvas, { width, height });
        canvas.getContext("bitmaprenderer")?.transferFromImageBitmap(image);
      });
      held.covered = card.covered;
      return true;
    }
    return false;
  }

  /** @param {number} index */
  #markSpaces(index) {
    const { frame, card } = this.#held[index];
    frame
      .querySelectorAll(".space")
      .forEach((each, space) => each.classList.toggle("marked", Boolean((card.marked >> space) & 1)));
  }
}
