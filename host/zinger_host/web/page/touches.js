// What a touch stands for. The firmware is asked about its screen and the cards, so nothing is guessed here.

import { SMALLEST_PX } from "#mat_layout.js";
import { WIDTH } from "#painter.js";

/**
 * @param {import("#tabletop.js").Tabletop} tabletop
 * @param {import("#firmware.js").Firmware} firmware
 * @param {MouseEvent} event
 * @returns {number | undefined} one of the Zinger's buttons
 */
export function buttonAt(tabletop, firmware, event) {
  const { target } = event;
  if (target === tabletop.screen.canvas) return buttonOnScreen(tabletop, firmware, event);
  /** @param {string} name */
  const find = (name) => {
    const value = target instanceof Element && target.closest(`[data-${name}]`)?.getAttribute(`data-${name}`);
    return value ? Number(value) : undefined;
  };
  const [seat, button, card, space] = ["seat", "button", "card", "space"].map(find);
  if (seat === undefined) return button;
  const { freeSeats, players } = tabletop.table;
  if (!players.some((player) => player.seat === seat && !player.computer)) {
    // Until a person sits here, the whole mat takes the seat.
    return freeSeats.includes(seat) && !tabletop.seats[seat].hasJustChanged
      ? (button ?? seat * 2)
      : undefined;
  }
  return card === undefined || space === undefined ? button : firmware.touchCard(seat, card, space);
}

/** @type {typeof buttonAt} */
function buttonOnScreen({ screen, seats, table }, firmware, { offsetX, offsetY }) {
  const scale = WIDTH / screen.canvas.clientWidth;
  const spot = firmware.touchScreen(offsetX * scale, offsetY * scale, SMALLEST_PX * scale);
  if (spot) {
    screen.highlight(spot);
    return spot.button;
  }
  // A child who touches a part that does nothing is shown what does.
  for (const seat of table.joined.length ? table.joined : table.freeSeats) seats[seat].wobbleButtons();
}
