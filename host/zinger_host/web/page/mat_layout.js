// Where a seat's things go on its mat, in CSS pixels, as its player sees them.

import { centredOn, box } from "#boxes.js";
import { facts } from "#parcels.js";

export const SMALLEST_PX = 44; // of anything that is touched
const SMALLEST_PICTURE_PX = 24;
const FINGER_PX = 64; // a button smaller than this counts heavily against a layout
const CARD_PX = 150; // and so does a card narrower than this
const WIDEST_CARD_PX = 400;
const CARD_SHAPE = facts.card[0] / facts.card[1];
// The smallest card whose spaces are each large enough to touch.
const TOUCHABLE_CARD = {
  width: (SMALLEST_PX * facts.card[0]) / facts.spacePitch[0],
  height: 3 * SMALLEST_PX + 2,
};

/** @type {(card: Size) => boolean} a small card gives the room of its heading to its spaces */
export const hasHeading = ({ width }) => (width / facts.card[0]) * facts.spacePitch[1] >= SMALLEST_PX;

/**
 * @typedef {object} Mat
 * @property {number} width
 * @property {number} height
 * @property {Box} lamp a strip along the far edge
 * @property {Box} yellow
 * @property {Box} blue
 * @property {Box} picture
 * @property {Box} emblem which makes way for the button that leaves the seat
 * @property {Box | null} hand the room for its cards
 * @property {number} score
 * @typedef {Omit<Mat, "lamp" | "score"> & { card: Size }} Contents
 */

/** @type {(size: number, least: number) => number} for a score: 1 if large enough, and falling steeply below that */
export const sizeFactor = (size, least) => Math.min(Math.max(size, 0) / least, 1) ** 3;

/** @type {(width: number, height: number, cards: number, pad: number) => Mat} the best layout that fits this room */
export function layMat(width, height, cards, pad) {
  const lamp = pad + 2;
  const top = lamp + 1.2 * pad;
  /** @param {Contents} contents */
  const score = ({ yellow: { width: size }, card }) =>
    (cards ? card.width * sizeFactor(card.width, CARD_PX) * size ** 0.3 : size) *
    (cards === 1
      ? (sizeFactor(card.width, TOUCHABLE_CARD.width + 2) * sizeFactor(card.height, TOUCHABLE_CARD.height)) **
        20
      : 1) *
    sizeFactor(size, FINGER_PX) *
    sizeFactor(size, SMALLEST_PX + 2) ** 20;
  const [one, other] = [inOneRow, inTwoColumns].map((lay) =>
    lay(width - 2 * pad, height - top - pad, cards, pad),
  );
  const best = score(one) > score(other) ? one : other;
  /** @param {Box} part */
  const moved = (part) => box(part.x + pad, part.y + top, part.width, part.height);
  return {
    width: best.width + 2 * pad,
    height: best.height + top + pad,
    lamp: box(2 * pad, 0.6 * pad, best.width - 2 * pad, lamp),
    yellow: moved(best.yellow),
    blue: moved(best.blue),
    picture: moved(best.picture),
    emblem: moved(best.emblem),
    hand: best.hand && moved(best.hand),
    score: score(best),
  };
}

/**
 * Places for this many cards, as large as they can be.
 * @param {number} across
 * @param {number} down
 * @param {number} count
 * @returns {Box[]}
 */
export function layCards(across, down, count) {
  const gap = 4;
  /** @param {number} columns */
  const fit = (columns) =>
    Math.min((across + gap) / columns - gap, ((down + gap) / Math.ceil(count / columns) - gap) * CARD_SHAPE);
  let columns = 1;
  for (let more = 2; more <= count; more++) if (fit(more) > fit(columns)) columns = more;
  const width = Math.min(Math.max(fit(columns), 1), WIDEST_CARD_PX);
  const rows = Math.ceil(count / columns);
  const tallest = Math.min(TOUCHABLE_CARD.height, (down + gap) / rows - gap, width);
  const height = Math.max(width / CARD_SHAPE, tallest);
  const top = (down + gap - rows * (height + gap)) / 2;
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const left = (across + gap - Math.min(columns, count - row * columns) * (width + gap)) / 2;
    return box(left + (index % columns) * (width + gap), top + row * (height + gap), width, height);
  });
}

/** @type {(across: number, down: number, cards: number) => Size & { each: Size }} */
function roomTaken(across, down, cards) {
  if (!cards) return { width: 0, height: 0, each: { width: 0, height: 0 } };
  const [first] = layCards(across, down, cards);
  return { width: across - 2 * first.x, height: down - 2 * first.y, each: first };
}

/** @type {(across: number, down: number, cards: number, pad: number) => Contents} with any cards above the row */
function inOneRow(across, down, cards, pad) {
  const wanted = cards ? Math.min(Math.max(down * 0.27, FINGER_PX + 4), 130) : Math.min(down, 170);
  const widest = (across - 3 * pad - SMALLEST_PX - SMALLEST_PICTURE_PX) / 2;
  const size = Math.max(Math.min(wanted, across / 3.3, widest), 1);
  const hand = roomTaken(across, down - size - pad, cards);
  const width = Math.min(across, Math.max(hand.width, size * 3.8 + 3 * pad));
  const y = cards ? hand.height + pad : 0;
  const between = width - 2 * size - 3 * pad;
  const emblem = Math.max(Math.min(size * 0.75, between / 2), SMALLEST_PX);
  const picture = Math.min(emblem, between - emblem);
  return {
    width,
    height: y + size,
    yellow: box(0, y, size, size),
    blue: box(width - size, y, size, size),
    emblem: centredOn((width - picture - pad) / 2, y + size / 2, emblem),
    picture: centredOn((width + emblem + pad) / 2, y + size / 2, picture),
    hand: cards ? box(0, 0, width, hand.height) : null,
    card: hand.each,
  };
}

/** @type {(across: number, down: number, cards: number, pad: number) => Contents} with any cards between them */
function inTwoColumns(across, down, cards, pad) {
  const wanted = cards
    ? Math.min(Math.max(across * 0.17, FINGER_PX + 4), 130)
    : Math.min(across / 2 - pad, 170);
  const size = Math.max(Math.min(wanted, (down - pad) / 1.5, down - pad - SMALLEST_PX), 1);
  const hand = roomTaken(across - 2 * (size + pad), down, cards);
  const small = Math.min(Math.max(size * 0.7, SMALLEST_PX), down - pad - size);
  const [width, height] = [hand.width + 2 * (size + pad), Math.max(hand.height, size + pad + small)];
  const y = height - size;
  return {
    width,
    height,
    yellow: box(0, y, size, size),
    blue: box(width - size, y, size, size),
    emblem: centredOn(size / 2, (y - pad) / 2, small),
    picture: centredOn(width - size / 2, (y - pad) / 2, small),
    hand: cards ? box(size + pad, 0, hand.width, height) : null,
    card: hand.each,
  };
}
