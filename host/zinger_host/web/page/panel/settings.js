// The section for how the games are played. What most families decide is in sight, and the rest is folded.

import { element } from "#elements.js";
import { deviceCards } from "#panel/device.js";
import { card, foldedCard, labelled, paragraph, select, setting } from "#panel/form.js";
import { upTo } from "#panel/schema.js";
import { facts } from "#parcels.js";
import { language, say } from "#text.js";

const UNFOLDED = ["game", "family", "volume", "voice", "language"];
const SEAT_SETTINGS = ["fitted", "computer"]; // the rest is what the Zinger remembers of the last game

/** @param {(HTMLElement | false)[]} fields */
const columns = (fields) => element("div", { class: "columns" }, ...fields);

/**
 * Without an own deck, a Zinger that is set to play with one plays with the classic deck.
 * @type {(view: import("#panel/view.js").View, id: string) => HTMLElement}
 */
export function deckSetting(view, id) {
  const field = /** @type {Field} */ (facts.schema.settings.find(({ name }) => name === "deck"));
  const choices = field.choices.filter((deck) => deck !== "own" || view.hasOwnDeck);
  const deck = choices.includes(view.values.deck) ? view.values.deck : choices[0];
  const shown = Object.create(view, { values: { value: { [id]: deck } } });
  return setting(shown, id, { ...field, choices }, (value) => view.set({ deck: value }));
}

/**
 * `family` and `auto_family` as one choice, as in the Zinger's menu.
 * @param {import("#panel/view.js").View} view
 */
function familySetting(view) {
  /** @type {import("#panel/form.js").Choices} */
  const choices = ["auto", "true", "false"].map((each) => [each, view.words(`menu.family.${each}`)]);
  const chosen = view.values.family ? "true" : view.values.auto_family ? "auto" : "false";
  const control = select(choices, chosen, (choice) =>
    view.set({ family: choice === "true", auto_family: choice !== "false" }),
  );
  const hint = say("Quicker players' calls wait, so that all have a chance.");
  return labelled("family", view.words("menu.family"), control, hint);
}

export class Settings {
  #view;
  name = () => say("Settings");

  /** @param {import("#panel/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  draw() {
    const view = this.#view;
    /** @param {(field: Field) => unknown} isWanted */
    const fields = (isWanted) =>
      facts.schema.settings
        .filter((field) => !["group", "auto_family"].includes(field.name) && isWanted(field))
        .map((field) => {
          if (field.name === "family") return familySetting(view);
          return field.name === "deck" ? deckSetting(view, "deck") : setting(view, field.name, field);
        });
    const games = [...new Set(facts.schema.settings.map(({ game }) => game))].filter(Boolean);
    const rest = fields(
      ({ name, game, isHardware }) =>
        !game && !isHardware && !UNFOLDED.includes(name) && (name !== "brightness" || view.real),
    );
    return [
      card(
        "playing",
        say("Playing"),
        columns(fields(({ name }) => UNFOLDED.includes(name))),
        language !== facts.voice.language &&
          !view.real &&
          !view.hasOwnVoice &&
          paragraph(say("This language has no voice until you record one, under Voice.")),
      ),
      ...games.map((game) =>
        foldedCard(
          `rules-${game}`,
          view.words(`menu.game.${game}`),
          columns(fields((field) => field.game === game)),
        ),
      ),
      foldedCard("rest", say("Dealing and more"), columns(rest)),
      foldedCard("seats", say("Seats"), columns(upTo(facts.seats.length).map((seat) => this.#seat(seat)))),
      ...(view.real
        ? [foldedCard("build", say("The build"), columns(fields(({ isHardware }) => isHardware)))]
        : deviceCards(view)),
    ];
  }

  /** @param {number} seat */
  #seat(seat) {
    const view = this.#view;
    const fields = facts.schema.seat
      .filter(({ name }) => SEAT_SETTINGS.includes(name))
      .map((field) => {
        const key = `seat${seat}.${field.name}`;
        return setting(view, key, field, (value) => view.change("change_setting", { key, value }));
      });
    return element("fieldset", {}, element("legend", {}, view.words(`seat${seat}.colour`)), ...fields);
  }
}
