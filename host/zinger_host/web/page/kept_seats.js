// Who has joined outlasts a reload, but not the tab: tomorrow's players may be others.

const KEY = "zinger/joined";
/** @type {string | undefined} */
let kept;

/** @param {number[]} seats */
export function keepSeats(seats) {
  if (seats.join("") === kept) return;
  kept = seats.join("");
  try {
    sessionStorage.setItem(KEY, kept);
  } catch {
    // The players join again.
  }
}

export function keptSeats() {
  try {
    return [...new Set(sessionStorage.getItem(KEY))].map(Number).filter(Number.isInteger);
  } catch {
    return [];
  }
}
