// Paints the cards, from the data that `pictures.py` describes.

import { centredOn } from "#boxes.js";
import { hasHeading } from "#mat_layout.js";
import { facts, unpack } from "#parcels.js";
import { language } from "#text.js";

const INK = "#1b2447";

export async function loadFonts() {
  for (const weight of ["800", "600"]) {
    const data = await (await unpack(`font-${weight}`)).arrayBuffer();
    document.fonts.add(await new FontFace("Nunito", data, { weight }).load());
  }
}

/** @param {OffscreenCanvas} canvas */
const contextOf = (canvas) => /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));

export class CardPainter {
  #parts;
  /** @type {Map<string, Path2D>} */
  #paths = new Map();

  /** After `loadFonts`. */
  static async load() {
    return new CardPainter(await (await unpack("cards")).json());
  }

  /** @param {CardParts} parts */
  constructor(parts) {
    this.#parts = parts;
  }

  /**
   * The face, which fills the canvas.
   * @param {OffscreenCanvas} canvas
   * @param {Size} size
   * @param {Card} card
   */
  face(canvas, size, { face, spaces }) {
    const takesAway = spaces.every((numbers) => Math.min(...numbers) < 0);
    const context = contextOf(canvas);
    context.resetTransform();
    context.fillStyle = this.#parts.grounds[face];
    context.fillRect(0, 0, canvas.width, canvas.height);
    if (hasHeading(size)) this.#draw(canvas, [0, 0], this.#parts.frames[face][Number(takesAway)]);
    this.#origins(size).forEach((origin, index) => {
      const strokes = this.#parts.spaces[spaces[index].join()];
      this.#draw(canvas, origin, strokes, ...this.#parts.styles[face][index]);
    });
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {Size} size
   * @param {number} seat
   * @param {number} covered a bit for each space on which to lay a counter
   */
  cover(canvas, size, seat, covered) {
    this.#origins(size).forEach((origin, index) => {
      if ((covered >> index) & 1) this.#draw(canvas, origin, this.#parts.covers[seat]);
    });
  }

  /**
   * The part of the card, in pixels, where a touch is on each space. They meet, so no touch falls between two.
   * @param {Size} size
   */
  touchAreas(size) {
    const scale = size.width / facts.card[0];
    const [width, height] = facts.space;
    const down = hasHeading(size) ? facts.spacePitch[1] * scale : size.height / 3;
    return this.#origins(size).map(([x, y]) =>
      centredOn((x + width / 2) * scale, (y + height / 2) * scale, facts.spacePitch[0] * scale, down),
    );
  }

  /** @type {(size: Size) => [number, number][]} each space's corner, in the card's mm */
  #origins(size) {
    if (hasHeading(size)) return this.#parts.origins;
    const row = (facts.card[0] * size.height) / size.width / 3;
    return this.#parts.origins.map(([x], index) => [
      x,
      (Math.floor(index / 3) + 0.5) * row - facts.space[1] / 2,
    ]);
  }

  /**
   * @param {OffscreenCanvas} canvas
   * @param {[number, number]} origin
   * @param {Stroke[]} strokes
   */
  #draw(canvas, [x, y], strokes, thing = "", tint = 0) {
    const context = contextOf(canvas);
    const scale = canvas.width / facts.card[0];
    context.setTransform(scale, 0, 0, scale, x * scale, y * scale);
    context.lineJoin = "round";
    context.strokeStyle = INK;
    this.#strokes(context, strokes, thing, tint);
  }

  /**
   * @param {OffscreenCanvasRenderingContext2D} context
   * @param {Stroke[]} strokes
   */
  #strokes(context, strokes, thing = "", tint = 0) {
    for (const stroke of strokes) {
      context.save();
      if (stroke[0] === "paint") {
        const [, figure, x, y, colour, edge, ground] = stroke;
        const layers = this.#parts.figures[figure];
        context.transform(1 / facts.pathUnits, 0, 0, 1 / facts.pathUnits, x, y);
        context.lineWidth = 2 * edge * facts.pathUnits;
        if (edge) for (const [path] of layers) context.stroke(this.#path(path));
        for (const [path, ink] of layers) {
          context.fillStyle = !ink ? ground : Array.isArray(colour) ? colour[tint] : colour;
          context.fill(this.#path(path));
        }
      } else if (stroke[0] === "words") {
        const [, english, x, , , colour, align] = stroke;
        const [text, baseline, size] = this.#parts.words[language][english] ?? [
          english,
          stroke[3],
          stroke[4],
        ];
        context.transform(size / 100, 0, 0, size / 100, x, baseline); // small type would be hinted out of shape
        context.font = "800 100px Nunito";
        context.fillStyle = colour;
        context.fillText(text, -context.measureText(text).width * align, 0);
      } else {
        const [, x, y, scale] = stroke;
        context.transform(scale, 0, 0, scale, x, y);
        this.#strokes(context, this.#parts.things[thing]);
      }
      context.restore();
    }
  }

  /** @param {string} route */
  #path(route) {
    const path = this.#paths.get(route) ?? new Path2D(route);
    this.#paths.set(route, path);
    return path;
  }
}
