// What the panel calls each setting. One that is not here gets the menu's word for it.

import { say } from "#text.js";

/** @returns {Record<string, [label: string, hint?: string]>} by the name in the schema */
export const labels = () => ({
  easy: [say("Easy play"), say("In Zingo, either button calls the tile that they need.")],
  delay_ms: [say("Head start for the others"), say("This child's calls count so much later.")],
  facing: [say("Turn questions round for the far side")],
  volume: [say("Volume")],
  game: [say("Game")],
  dealer: [say("Who deals")],
  pace_s: [say("Time for a deal"), say("When the Zinger deals.")],
  winner_deals: [say("The winner deals next")],
  side: [say("Side of the cards")],
  goal: [say("Winning pattern")],
  cards: [say("Cards for each player"), say("With 2, three can play. With 3, two can.")],
  dealing: [say("Which tiles come")],
  tie_ms: [say("A tie"), say("Right calls this close together are a tie.")],
  computer: [say("Computer player"), say("It plays here if nobody joins.")],
  fitted: [say("Can be played at")],
  panel: [say("Screen controller")],
  panel_mhz: [say("Screen clock in MHz")],
  rotation: [say("Turn the picture")],
  mirror: [say("Mirror the picture")],
  invert: [say("Invert the colours")],
  bgr: [say("Swap red and blue")],
  led_order: [say("The lights' colour order")],
});
