// Where everything goes on a table of any size, in CSS pixels.
//
// Deal, Menu and the padlock have places that depend on the table's size alone, so they never move under a finger.
// The mats and the screen share the rest. Seats 0 and 3 lie along the bottom and the top, 1 and 2 up the left, and 4
// and 5 down the right, as round the console. Several ways to divide the table are scored, and the best is taken.

import { centredOn, avoid, box, inset, middle } from "#boxes.js";
import { sizeFactor, layMat, SMALLEST_PX } from "#mat_layout.js";

export const PHONE_SEATS = [0, 3];
const PHONE_PX = 520; // across its shorter side, at most
const SCREEN_PX = 230; // a real Zinger's screen: a narrower one counts heavily against a layout
const WIDEST_SCREEN_PX = 960;
const TURNS = [0, 90, 90, 180, 270, 270]; // by seat, to face its edge

/**
 * @typedef {{ seat: number, x: number, y: number, turn: number, mat: import("#mat_layout.js").Mat }} Place by its middle
 * @typedef {{ screen: Box, mats: Box[] }} Rooms the mats' are by seat
 * @typedef {(table: Box, seats: number[], across: number, down: number) => Rooms} Plan the two numbers are shares
 */

/** @type {(width: number, height: number) => boolean} */
export const isPhone = (width, height) => Math.min(width, height) <= PHONE_PX;

/**
 * @param {number} width
 * @param {number} height
 * @param {number[]} seats
 * @param {number} cards at each seat
 * @param {boolean} round whether each seat is turned to face its edge
 */
export function arrange(width, height, seats, cards, round) {
  const gap = Math.min(Math.max(Math.min(width, height) / 75, 6), 14);
  const table = inset(box(0, 0, width, height), gap / 2);
  const { reserved, ...controls } = placeControls(width, height, gap);
  const sideBySide =
    isPhone(width, height) && width > height && seats.every((seat) => PHONE_SEATS.includes(seat));
  if (sideBySide) round = false;

  const screenWeight = !cards ? 1.3 : seats.length > 2 ? 0.6 : 0.95;
  const matFor = memoized((long, deep) => layMat(long, deep, cards, gap));

  /** @type {(plan: Plan, across: number, down: number) => { places: Place[], screen: Box, score: number }} */
  const attempt = (plan, across, down) => {
    const rooms = plan(table, seats, across, down);
    const places = seats.map((seat) => {
      const room = inset(avoid(rooms.mats[seat], reserved, area), gap / 2);
      const turn = round ? TURNS[seat] : 0;
      const [long, deep] = turn % 180 ? [room.height, room.width] : [room.width, room.height];
      const [x, y] = middle(room);
      return { seat, x, y, turn, mat: matFor(Math.floor(long), Math.floor(deep)) };
    });
    const room = inset(avoid(rooms.screen, reserved, screenWidth), gap);
    const size = Math.max(screenWidth(room), 1);
    const scores = places.map(({ mat }) => mat.score);
    const seated = scores.length ? Math.min(...scores) * scores.reduce((a, b) => a + b) ** 0.1 : 1;
    const score = seated * size ** screenWeight * sizeFactor(size, SCREEN_PX);
    return { places, screen: centredOn(...middle(room), size, size * 0.75), score };
  };

  const plans = sideBySide ? [twoSideBySide] : [inColumns, inRows];
  if (!sideBySide && !seats.some((seat) => seat > 3)) plans.push(screenBesideTheEnds);
  const { places, screen } = plans
    .map((plan) => search(memoized((across, down) => attempt(plan, across / 100, down / 100))))
    .reduce((best, each) => (each.score > best.score ? each : best));
  return { places, screen, ...controls, round };
}

/**
 * The best attempt, found by moving both shares, in per cent, in smaller and smaller steps.
 * @template {{ score: number }} Attempt
 * @param {(across: number, down: number) => Attempt} attempt
 */
function search(attempt) {
  let [across, down] = [30, 30];
  let best = attempt(across, down);
  for (let step = 8; step >= 0.5;) {
    const before = best;
    const [fromAcross, fromDown] = [across, down];
    for (const a of [fromAcross - step, fromAcross, fromAcross + step]) {
      for (const d of [fromDown - step, fromDown, fromDown + step]) {
        const tried = attempt(a, d);
        if (tried.score > best.score) [best, across, down] = [tried, a, d];
      }
    }
    if (best === before) step /= 2;
  }
  return best;
}

/**
 * @template Result
 * @param {(first: number, second: number) => Result} work
 * @returns {(first: number, second: number) => Result} the same function, which works out each pair only once
 */
function memoized(work) {
  const results = new Map();
  return (first, second) => {
    const key = first * 1e5 + second;
    if (!results.has(key)) results.set(key, work(first, second));
    return results.get(key);
  };
}

/** @type {(room: Box) => number} */
const area = ({ width, height }) => Math.max(width, 0) * Math.max(height, 0);

/** @type {(room: Box) => number} */
const screenWidth = ({ width, height }) => Math.min(width, height / 0.75, WIDEST_SCREEN_PX);

/**
 * On a tablet they lie between the two seats of each side. On a phone they are together, by the screen.
 * @type {(width: number, height: number, gap: number) => Record<"deal" | "menu" | "grownUps", Box> & { reserved: Box[] }}
 */
function placeControls(width, height, gap) {
  const large = Math.min(Math.max(Math.min(width, height) / 9.5, 62), 104);
  const small = Math.max(large * 0.62, SMALLEST_PX);
  const deep = large + gap;
  if (!isPhone(width, height)) {
    const y = height / 2;
    return {
      grownUps: centredOn(gap + SMALLEST_PX / 2, y, SMALLEST_PX),
      menu: centredOn(2 * gap + SMALLEST_PX + small / 2, y, small),
      deal: centredOn(width - gap - large / 2, y, large),
      reserved: [
        box(0, y - deep / 2, 2.5 * gap + SMALLEST_PX + small, deep),
        centredOn(width - (gap + deep) / 2, y, deep),
      ],
    };
  }
  const upright = height >= width;
  const [x, y] = upright ? [width - (gap + deep) / 2, height / 2] : [width / 2, height - (gap + deep) / 2];
  const apart = (large + small) / 2 + gap;
  const [across, down] = upright ? [0, apart] : [apart, 0];
  const long = 2 * apart + small + gap;
  return {
    menu: centredOn(x - across, y - down, small),
    deal: centredOn(x, y, large),
    grownUps: centredOn(x + across, y + down, small),
    reserved: [upright ? centredOn(x, y, deep, long) : centredOn(x, y, long, deep)],
  };
}

/** @type {(seats: number[], size: number, ...some: number[]) => number} the size, if any of these seats is in use */
const roomFor = (seats, size, ...some) => (some.some((seat) => seats.includes(seat)) ? size : 0);

/** @type {Plan} A column for each side. Between them, the screen has one end above it and one below. */
function inColumns({ x, y, width, height }, seats, across, down) {
  const [left, right] = [roomFor(seats, across * width, 1, 2), roomFor(seats, across * width, 4, 5)];
  const [top, bottom] = [roomFor(seats, down * height, 3), roomFor(seats, down * height, 0)];
  const [between, half] = [width - left - right, height / 2];
  return {
    screen: box(x + left, y + top, between, height - top - bottom),
    mats: [
      box(x + left, y + height - bottom, between, bottom),
      box(x, y + half, left, half),
      box(x, y, left, half),
      box(x + left, y, between, top),
      box(x + width - right, y, right, half),
      box(x + width - right, y + half, right, half),
    ],
  };
}

/** @type {Plan} The same sides. Between them, the two ends are one above the other, with the screen beside them. */
function screenBesideTheEnds(table, seats, across, ends) {
  const { screen: between, mats } = inColumns(table, seats, across, 0);
  const { x, y, width, height } = between;
  const taken = roomFor(seats, ends * table.width, 0, 3);
  mats[3] = box(x + width - taken, y, taken, height / 2);
  mats[0] = box(x + width - taken, y + height / 2, taken, height / 2);
  return { screen: box(x, y, width - taken, height), mats };
}

/** @type {Plan} Three seats along the top and three along the bottom, with the screen between the rows. */
function inRows({ x, y, width, height }, seats, across, down) {
  const [top, bottom] = [roomFor(seats, down * height, 2, 3, 4), roomFor(seats, down * height, 1, 0, 5)];
  /** @type {Box[]} */
  const mats = [];
  /** @type {(first: number, second: number, third: number, y: number, deep: number) => void} */
  const row = (first, second, third, y, deep) => {
    const corner = Math.min(across, 0.5) * width;
    const [left, right] = [roomFor(seats, corner, first), roomFor(seats, corner, third)];
    mats[first] = box(x, y, left, deep);
    mats[second] = box(x + left, y, width - left - right, deep);
    mats[third] = box(x + width - right, y, right, deep);
  };
  row(2, 3, 4, y, top);
  row(1, 0, 5, y + height - bottom, bottom);
  return { screen: box(x, y + top, width, height - top - bottom), mats };
}

/** @type {Plan} For a phone on its side, which both players look at from the same edge. */
function twoSideBySide({ x, y, width, height }, seats, across) {
  const [left, right] = PHONE_SEATS.map((seat) => roomFor(seats, across * width, seat));
  /** @type {Box[]} */
  const mats = [];
  mats[PHONE_SEATS[0]] = box(x, y, left, height);
  mats[PHONE_SEATS[1]] = box(x + width - right, y, right, height);
  return { screen: box(x + left, y, width - left - right, height), mats };
}
