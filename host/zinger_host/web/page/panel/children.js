// The section for children and their groups. It shows what the Zinger holds, and Python makes every change.

import { icon } from "#icons.js";
import { byId, element } from "#elements.js";
import { ClassList } from "#panel/class_list.js";
import { folded, foldedCard, labelled, nameField, paragraph, select, setting } from "#panel/form.js";
import { Records } from "#panel/records.js";
import { upTo } from "#panel/schema.js";
import { installNotice } from "#panel/sync.js";
import { facts } from "#parcels.js";
import { language, say } from "#text.js";

/** @typedef {import("#panel/view.js").View} View */
/** @typedef {import("#panel/form.js").Choices} Choices */

const NUMBERS = upTo(facts.pictures.length); // the N of `playerN`
const UNFOLDED = ["easy", "one_switch", "spoken"];

/** The numbers of the children of whom the Zinger holds anything. @param {View} view */
export const childrenOnZinger = ({ values }) =>
  NUMBERS.filter((number) =>
    facts.schema.player.some(
      (field) => field.name !== "id" && values[`player${number}.${field.name}`] !== field.default,
    ),
  );

/** @param {View} view */
const groupsInUse = ({ values }) =>
  upTo(facts.groups).filter((group) => NUMBERS.some((number) => values[`player${number}.group`] === group));

/** @type {(view: View, group: number) => string} */
const groupTitle = ({ values }, group) => String(values[`group${group}.name`]) || say("Group {0}", group);

/** @param {View} view */
export function whoseTurn(view) {
  /** @type {Choices} */
  const groups = groupsInUse(view).map((group) => [group, groupTitle(view, group)]);
  const control = select([[0, say("Anyone's")], ...groups], view.values.group, (group) =>
    view.set({ group }),
  );
  return groups.length > 0 && labelled("group", say("Whose turn"), control);
}

export class Children {
  #view;
  #classList;
  #records;
  #newPicture = "";
  #added = false; // and nothing has been typed since
  /** @type {string[]} names that are waiting for Python, which may still be starting */
  #arriving = [];
  name = () => say("Children");

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    this.#classList = new ClassList(view);
    this.#records = new Records(view);
  }

  /** Adds a name that was typed, so that it is not lost. */
  leave() {
    if (this.#newName.value.trim()) this.#add();
    else this.#view.faults.delete("new-name");
  }

  draw() {
    const view = this.#view;
    const children = childrenOnZinger(view).sort((one, other) =>
      this.#title(one).localeCompare(this.#title(other), language),
    );
    const cards = [
      ...this.#arriving.map((name) =>
        element(
          "div",
          { class: "card arriving" },
          element("b", { dir: "auto" }, name),
          element("small", {}, say("Being added…")),
        ),
      ),
      ...children.map((number) => this.#card(number)),
    ];
    return [
      installNotice(),
      this.#newChild(),
      this.#classList.draw(),
      cards.length
        ? element("div", { class: "cards", id: "children" }, ...cards)
        : paragraph(say("Nobody is here yet. Children can also just play: each gets an animal.")),
      this.#groups(),
      this.#records.others(),
    ];
  }

  get #newName() {
    return /** @type {HTMLInputElement} */ (byId("new-name"));
  }

  /** @param {number} number */
  #animal = (number) => this.#view.words(`picture.${facts.pictures[number - 1]}`);

  /** @param {number} number */
  #title = (number) => String(this.#view.values[`player${number}.name`]) || this.#animal(number);

  /** @type {(own?: number) => Choices} the animals that nobody has, and the child's own */
  #animals(own) {
    const taken = childrenOnZinger(this.#view);
    /** @type {Choices} */
    const choices = NUMBERS.filter((number) => number === own || !taken.includes(number)).map((number) => [
      facts.pictures[number - 1],
      this.#animal(number),
    ]);
    return choices.sort((one, other) => one[1].localeCompare(other[1], language));
  }

  #newChild() {
    const animals = select([["", say("Any")], ...this.#animals()], this.#newPicture, (picture) => {
      this.#newPicture = picture;
    });
    const form = element(
      "form",
      { class: "card new-child", id: "new-child" },
      nameField(this.#view, "new-name", say("New child's name"), undefined),
      labelled("new-picture", say("Animal"), animals),
      element("button", { id: "add", class: "main" }, say("Add")),
    );
    form.addEventListener("input", () => (this.#added = false));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.#added) this.#add(); // else it is the second tap of two
    });
    return form;
  }

  /** The field is emptied at once, for the next name, and gets a refused one back. */
  async #add() {
    const input = this.#newName;
    const [name, picture] = [input.value, this.#newPicture];
    [input.value, this.#newPicture, this.#added] = ["", "", true];
    this.#arriving.push(name);
    const isAdded = await this.#view.change("add_child", { name, picture }, "new-name");
    this.#arriving.shift();
    if (!isAdded) {
      if (!input.value) [input.value, this.#newPicture] = [name, picture];
      this.#added = false;
    }
    this.#view.draw();
  }

  /** @param {number} number */
  #card(number) {
    const view = this.#view;
    const key = `player${number}`;
    const group = Number(view.values[`${key}.group`]);
    /** @type {(change: string, values: object, field?: string) => unknown} */
    const change = (change, values, field) => view.change(change, { number, ...values }, field);
    const spare = upTo(facts.groups).find((each) => !groupsInUse(view).includes(each));
    /** @type {Choices} */
    const groups = groupsInUse(view).map((each) => [each, groupTitle(view, each)]);
    if (spare) groups.push([spare, say("A new group")]);
    /** @param {boolean} isUnfolded */
    const settings = (isUnfolded) =>
      facts.schema.player
        .filter((field) => field.choices.length && !["group", "level"].includes(field.name))
        .filter((field) => UNFOLDED.includes(field.name) === isUnfolded)
        .map((field) => setting(view, `${key}.${field.name}`, field));
    const face = element("span", { class: "face", role: "img", "aria-label": this.#animal(number) });
    face.append(icon(facts.pictures[number - 1]));
    face.style.background = facts.seats[(number - 1) % facts.seats.length].colour;
    const about = [group && groupTitle(view, group), this.#level(number)].filter(Boolean).join(" · ");
    const heading = element("b", { id: `child${number}`, dir: "auto" }, this.#title(number));
    const moveTo = async (/** @type {string} */ picture) => {
      if (!(await view.change("set_picture", { number, picture }))) return;
      const moved = facts.pictures.indexOf(picture) + 1;
      byId(`card${moved}`).toggleAttribute("open", true);
      byId(`player${moved}.picture`).focus();
    };
    return element(
      "details",
      { class: "card child", id: `card${number}` },
      element("summary", {}, face, element("span", {}, heading, element("small", { class: "level" }, about))),
      this.#missed(number),
      nameField(view, `${key}.name`, say("Name"), String(view.values[`${key}.name`]), (name) =>
        change("rename_child", { name }, `${key}.name`),
      ),
      labelled(
        `${key}.picture`,
        say("Animal"),
        select(this.#animals(number), facts.pictures[number - 1], moveTo),
      ),
      labelled(
        `${key}.group`,
        say("Group"),
        select([[0, say("None")], ...groups], group, (group) => change("set_group", { group })),
      ),
      ...settings(true),
      this.#records.loadWhenOpened(
        folded(
          `more${number}`,
          say("More"),
          this.#levelSetting(number),
          ...settings(false),
          ...this.#records.of(number, () => this.#title(number)),
        ),
      ),
    );
  }

  /** @param {number} number */
  #level(number) {
    const { values, level } = this.#view;
    const hasAnswered = ["level", "settled", "stars"].some((name) => values[`player${number}.${name}`]);
    return hasAnswered ? level(Number(values[`player${number}.level`])) : say("No Practice yet");
  }

  /** @param {number} number */
  #levelSetting(number) {
    const view = this.#view;
    const key = `player${number}.level`;
    /** @type {Choices} */
    const levels = facts.levels.map((level) => [level, view.level(level)]);
    const reached = facts.levels.findLast((level) => level <= Number(view.values[key])) ?? 0;
    const control = select(levels, reached, (level) => view.set({ [key]: level }));
    return labelled(key, say("Practice level"), control, say("The Zinger learns it from play."));
  }

  /** @param {number} number */
  #missed(number) {
    const bits = Number(this.#view.values[`player${number}.tricky`]);
    const missed = upTo(31).flatMap((next) => ((bits >> (next - 1)) & 1 ? [next - 1] : []));
    const tiles = missed.flatMap((each) => [" ", element("b", {}, String(each))]);
    return bits > 0 && element("p", { class: "missed" }, say("Numbers missed lately"), ...tiles);
  }

  #groups() {
    const view = this.#view;
    const fields = groupsInUse(view).map((group) => {
      const key = `group${group}.name`;
      return nameField(view, key, say("Name of group {0}", group), String(view.values[key]), (value) =>
        view.change("change_setting", { key, value }, key),
      );
    });
    return (
      fields.length > 0 &&
      foldedCard("groups", say("Groups"), element("div", { class: "columns" }, ...fields))
    );
  }
}
