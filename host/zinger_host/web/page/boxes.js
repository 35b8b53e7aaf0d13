// Rectangles, for laying things out.

/** @type {(x: number, y: number, width: number, height: number) => Box} */
export const box = (x, y, width, height) => ({ x, y, width, height });

/** @type {(x: number, y: number, width: number, height?: number) => Box} a square unless a height is given */
export const centredOn = (x, y, width, height = width) => box(x - width / 2, y - height / 2, width, height);

/** @type {(outer: Box, by: number) => Box} */
export const inset = ({ x, y, width, height }, by) => box(x + by, y + by, width - 2 * by, height - 2 * by);

/** @type {(of: Box) => [number, number]} */
export const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/**
 * The best part of a room that none of the obstacles touches.
 * @param {Box} room
 * @param {Box[]} obstacles
 * @param {(part: Box) => number} score
 */
export function avoid(room, obstacles, score) {
  for (const other of obstacles) {
    const { x, y, width, height } = room;
    const [right, bottom] = [other.x + other.width, other.y + other.height];
    if (x >= right || y >= bottom || x + width <= other.x || y + height <= other.y) continue;
    room = [
      box(x, y, other.x - x, height),
      box(x, y, width, other.y - y),
      box(right, y, x + width - right, height),
      box(x, bottom, width, y + height - bottom),
    ].reduce((best, part) => (score(part) > score(best) ? part : best));
  }
  return room;
}

/** @type {(one: Box, other: Box) => Box} the smallest box that holds both */
export function enclosing(one, other) {
  const [x, y] = [Math.min(one.x, other.x), Math.min(one.y, other.y)];
  const right = Math.max(one.x + one.width, other.x + other.width);
  return box(x, y, right - x, Math.max(one.y + one.height, other.y + other.height) - y);
}
