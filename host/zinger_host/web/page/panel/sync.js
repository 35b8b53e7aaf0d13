// The section for keeping the games safe, and for bringing Zingers into agreement by a file or a cable.

import { button, element } from "#elements.js";
import { lastSegment } from "#keeping.js";
import { contentsOf, download, filePicker, savedFileName } from "#panel/files.js";
import { actions, card, paragraph } from "#panel/form.js";
import { upTo } from "#panel/schema.js";
import { facts } from "#parcels.js";
import { say } from "#text.js";

/** @typedef {import("#panel/view.js").View} View */

const MANY_GAMES = 20;
const MANY_CHILDREN = 6;

// Android has Web Serial for Bluetooth only, and a tablet that asks for desktop sites says that it is Linux.
const isAndroid =
  /Android/.test(navigator.userAgent) ||
  (/Linux/.test(navigator.userAgent) &&
    !matchMedia("(any-pointer: fine)").matches &&
    navigator.maxTouchPoints > 0);
const hasUsb = "serial" in navigator && "Suspending" in WebAssembly && !isAndroid;

/** Only Safari on an iPad or iPhone has `standalone`, and its Home Screen app starts with an empty store. */
export const installNotice = () =>
  navigator.standalone === false &&
  navigator.maxTouchPoints > 0 &&
  element(
    "p",
    { class: "notice", id: "install-first" },
    say(
      "Before you enter a class, choose Share and then Add to Home Screen. The app there starts empty: to carry across what is here, save a file under Sync and add it in the app.",
    ),
  );

/** @param {View} view */
const countNames = ({ values }) =>
  upTo(facts.pictures.length).filter((number) => values[`player${number}.name`]).length;

/** @param {View} view */
function save(view) {
  view.do(async () => {
    const news = download(await view.python.call("save_file", { name: savedFileName() }));
    const { games } = await view.own.hello();
    const segment = lastSegment(view.firmware.folder());
    view.setOptions({
      savedGames: games,
      savedNames: countNames(view),
      savedSegment: segment,
      syncedGames: 0,
    });
    return news;
  });
}

/** @param {View} view */
export function reminder(view) {
  const { savedGames = 0, savedNames = 0, syncedGames = 0 } = view.store.options;
  const games = (view.hello?.games ?? 0) - Number(savedGames) + Number(syncedGames);
  const text =
    (!view.python.isStored &&
      say("This browser is not storing the library. Save a file before you close the page.")) ||
    (!view.real &&
      games >= MANY_GAMES &&
      say("{0} games are in this browser only. Save a file, in case it is cleared.", games)) ||
    (!view.real &&
      countNames(view) - Number(savedNames) >= MANY_CHILDREN &&
      say("The children are in this browser only. Save a file, in case it is cleared."));
  return (
    text !== false &&
    element(
      "p",
      { class: "notice", id: "reminder" },
      element("span", {}, text),
      button(say("Save to a file"), () => save(view)),
    )
  );
}

/** Names the real Zinger, while one is connected. @param {View} view */
export function realZingerNotice(view) {
  if (!view.real || !view.hello) return false;
  const { serial, version } = view.hello;
  return element(
    "p",
    { class: "notice real", id: "which" },
    element(
      "strong",
      {},
      say("The real Zinger {0}, version {1}.", serial.slice(0, 32), version.slice(0, 16)),
    ),
    button(say("Disconnect"), () => view.do(() => view.disconnect()), { id: "disconnect" }),
  );
}

export class Sync {
  #view;
  /** @type {{ text: string, choices: [number, string][] } | undefined} which class an empty Zinger is to have */
  #question;
  /** @type {string[]} */
  #notices = [];
  name = () => say("Sync");

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
  }

  leave() {
    [this.#question, this.#notices] = [undefined, []];
  }

  draw() {
    const view = this.#view;
    const { warning, damaged = [] } = view.hello ?? {};
    const notices = new Set([
      ...this.#notices,
      warning === "failing" && say("The Zinger cannot write to its flash, so games are not being saved."),
      damaged.some((name) => name !== "children") &&
        say("Some settings were damaged, and are back at their defaults. Check them under Settings."),
    ]);
    const add = (/** @type {File} */ file) =>
      this.#sync(async () => view.call("add_file", await contentsOf(file)));
    return [
      ...[...notices].flatMap((text) => (text ? [element("p", { class: "notice" }, text)] : [])),
      this.#whichClass(),
      card(
        "by-file",
        say("By a file"),
        paragraph(
          say(
            "The file holds the children, the settings and every game. Keep it as a backup, or take it to another tablet or a computer. Adding a file merges it with what is here, and replaces nothing.",
          ),
        ),
        actions(
          button(say("Save everything as a file"), () => save(view), { id: "save", class: "main" }),
          filePicker("add-file", say("Add a saved file"), add),
        ),
      ),
      card("by-cable", say("By a cable"), ...this.#cable()),
    ];
  }

  #cable() {
    const view = this.#view;
    if (!hasUsb)
      return [
        paragraph(say("To sync a real Zinger over USB, open this page in Chrome or Edge on a computer.")),
      ];
    return [
      paragraph(
        say(
          "Sync fetches a real Zinger's games, and brings its children and these into agreement. An empty Zinger is given the class and the settings. While one is connected, Children and Settings are about it.",
        ),
      ),
      actions(
        view.real
          ? button(say("Sync now"), () => this.#sync(() => view.call("sync")), { id: "sync", class: "main" })
          : button(say("Connect a real Zinger"), () => view.do(() => view.connect()), { id: "connect" }),
      ),
    ];
  }

  /** @returns {HTMLElement | false} */
  #whichClass() {
    if (!this.#question) return false;
    const choices = this.#question.choices.map(([chosen, text]) =>
      button(text, () => this.#sync(() => this.#view.call("sync", { chosen })), { id: `class-${chosen}` }),
    );
    return card("which-class", this.#question.text, actions(...choices));
  }

  /** @param {() => Promise<any>} call */
  #sync(call) {
    const view = this.#view;
    view.do(async () => {
      this.leave();
      const { news, question, notices, games } = await call();
      [this.#question, this.#notices] = [question, notices];
      if (view.real) view.setOptions({ syncedGames: Number(view.store.options.syncedGames ?? 0) + games });
      return news;
    });
  }
}
