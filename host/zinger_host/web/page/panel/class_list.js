// A class list, from a file or pasted. Python's reading of it is shown, and nothing is stored until it is right.

import { button, byId, element } from "#elements.js";
import { contentsOf, filePicker } from "#panel/files.js";
import { actions, folded, foldedCard, labelled, paragraph, select, toggle } from "#panel/form.js";
import { say } from "#text.js";

/**
 * @typedef {object} Reading as `grown_ups/children.py` gives it
 * @property {{ letter: string, heading: string, values: string[], meaning: string }[]} columns
 * @property {{ name: string, group?: string, row: number }[]} children
 * @property {{ row: number, text: string, reason: string }[]} left_out
 * @property {string[]} classes
 * @property {string[]} notes
 * @property {{ about: string, text: string, choices: string[], has_guess: boolean }[]} questions
 * @property {[string, string][]} meanings
 * @property {{ stay: string[], new: string[], leave: string[], questions: [name: string, text: string][] }} [plan]
 */

const unanswered = () => ({
  /** @type {Record<string, any>} the fields of Python's `Answers` */
  answers: { columns: {}, rows: {} },
  /** @type {Record<string, boolean>} whether a name on the list is a child who is known */
  same: {},
  replace: false,
});

export class ClassList {
  #view;
  /** @type {string | Uint8Array} */
  #source = "";
  #chosen = unanswered();
  /** @type {Reading | undefined} */
  #reading;
  /** @type {Map<string, string>} questions on who is who, which stay in sight once they are answered */
  #asked = new Map();

  /** @param {import("#panel/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  draw() {
    const body = this.#reading ? this.#shown(this.#reading) : this.#entry();
    return foldedCard("class-list", say("A whole class, or a new year"), body);
  }

  #entry() {
    const pasted = async () => /** @type {HTMLTextAreaElement} */ (byId("pasted")).value;
    return element(
      "div",
      { id: "list-entry" },
      element(
        "label",
        { for: "pasted" },
        say("Type or paste the names, a child to a line, or choose a spreadsheet."),
      ),
      element("textarea", { id: "pasted", rows: 5, spellcheck: "false", dir: "auto" }),
      actions(
        button(say("Read the list"), () => this.#begin(pasted), { id: "read-list", class: "main" }),
        filePicker("list-file", say("Choose a file"), (file) =>
          this.#begin(async () => (await contentsOf(file)).contents),
        ),
      ),
    );
  }

  /** @param {() => Promise<string | Uint8Array>} source */
  async #begin(source) {
    await this.#view.do(async () => {
      [this.#source, this.#chosen] = [await source(), unanswered()];
      this.#asked.clear();
      return this.#read();
    });
    document.getElementById("reading")?.focus();
  }

  async #read() {
    /** @type {Reading} */
    const reading = await this.#view.call("read_list", { source: this.#source, ...this.#chosen });
    for (const [name, text] of reading.plan?.questions ?? []) this.#asked.set(name, text);
    this.#reading = reading;
    return "";
  }

  /** An answer that Python refuses is taken back. @param {(chosen: ReturnType<typeof unanswered>) => unknown} change */
  async #answer(change) {
    const before = structuredClone(this.#chosen);
    change(this.#chosen);
    if (!(await this.#view.do(() => this.#read()))) this.#chosen = before;
    this.#view.draw();
  }

  #end() {
    [this.#reading, this.#source] = [undefined, ""];
    this.#view.draw();
    byId("class-list-summary").focus();
  }

  async #store() {
    if (!(await this.#view.change("store_list", { source: this.#source, ...this.#chosen }))) return;
    byId("class-list").removeAttribute("open");
    this.#end();
  }

  /** @param {Reading} reading */
  #shown(reading) {
    const { plan, questions, notes } = reading;
    const replace = toggle(this.#chosen.replace, (on) =>
      this.#answer((chosen) => {
        Object.assign(chosen, { replace: on, same: {} });
        this.#asked.clear();
      }),
    );
    const isReady = Boolean(plan && !plan.questions.length && !this.#view.busy);
    return element(
      "div",
      { id: "reading", tabindex: -1 },
      ...questions.map(({ text }) => element("p", { class: "notice" }, text)),
      this.#filterChoice("sheet", say("Sheet"), []),
      this.#filterChoice("only_class", say("Class"), reading.classes),
      ...this.#columns(reading),
      ...notes.map((note) => paragraph(note)),
      this.#rows(reading),
      labelled(
        "replace",
        say("A new year"),
        replace,
        say("Children who are not on the list leave. Their games are kept."),
      ),
      ...[...this.#asked].map(([name, text], index) => this.#sameChild(name, text, index)),
      plan ? this.#plan(plan) : false,
      actions(
        button(say("Store these children"), () => this.#store(), {
          id: "store-list",
          class: "main",
          disabled: !isReady,
        }),
        button(say("Cancel"), () => this.#end(), { id: "cancel-list" }),
      ),
    );
  }

  /** @type {(about: string, label: string, usual: string[]) => HTMLElement | false} */
  #filterChoice(about, label, usual) {
    const chosen = this.#chosen.answers[about] ?? "";
    const asked = this.#reading?.questions.find((question) => question.about === about)?.choices;
    const names = [...new Set([...(asked ?? usual), chosen])].filter(Boolean);
    /** @type {import("#panel/form.js").Choices} */
    const choices = ["", ...names].map((name) => [
      name,
      name || (asked ? say("Not chosen") : say("Everyone")),
    ]);
    const control = select(choices, chosen, (name) =>
      this.#answer(({ answers }) => (name ? (answers[about] = name) : delete answers[about])),
    );
    return names.length > 0 && labelled(about, label, control);
  }

  /** @param {Reading} reading */
  #columns({ columns, meanings, questions }) {
    const fields = columns.map(({ letter, heading, values, meaning }) => {
      const control = select(meanings, meaning, (given) =>
        this.#answer(({ answers }) => (answers.columns[letter] = given)),
      );
      return labelled(`column-${letter}`, heading || say("Column {0}", letter), control, values.join(" · "));
    });
    const fold = folded(
      "list-columns",
      say("What each column holds"),
      element("div", { class: "columns" }, ...fields),
    );
    fold.toggleAttribute("open", columns.length < 5 || questions.some(({ about }) => about === "columns"));
    return fields.length ? [fold] : [];
  }

  /** Each row, with a switch for whether it is a child. @param {Reading} reading */
  #rows({ children, left_out }) {
    const rows = [
      ...children.map(({ row, name, group }) => ({ row, text: name, note: group ?? "", isChild: true })),
      ...left_out.map(({ row, text, reason }) => ({
        row,
        text,
        note: say("Left out: {0}", reason),
        isChild: false,
      })),
    ].sort((one, other) => one.row - other.row);
    const fields = rows.map(({ row, text, note, isChild }, index) => {
      const control = toggle(isChild, (on) => this.#answer(({ answers }) => (answers.rows[row] = on)));
      return labelled(
        `row-${row}-${index - rows.findIndex((each) => each.row === row)}`,
        text,
        control,
        note,
      );
    });
    return element("div", { class: "columns narrow", id: "list-rows" }, ...fields);
  }

  /** @type {(name: string, text: string, index: number) => HTMLElement} */
  #sameChild(name, text, index) {
    /** @type {import("#panel/form.js").Choices} */
    const choices = [
      ["", say("Not chosen")],
      ["true", say("The same child")],
      ["false", say("Another child")],
    ];
    const control = select(choices, String(this.#chosen.same[name] ?? ""), (answer) =>
      this.#answer(({ same }) => (answer ? (same[name] = answer === "true") : delete same[name])),
    );
    return element(
      "div",
      { class: "notice", id: `about-${encodeURIComponent(name)}` },
      labelled(`same-${index}`, text, control),
    );
  }

  /** @param {NonNullable<Reading["plan"]>} plan */
  #plan(plan) {
    const lines = [
      plan.new.length > 0 && say("New ({0}): {1}.", plan.new.length, plan.new.join(", ")),
      plan.stay.length > 0 && say("Staying ({0}): {1}.", plan.stay.length, plan.stay.join(", ")),
      plan.leave.length > 0 && say("Leaving ({0}): {1}.", plan.leave.length, plan.leave.join(", ")),
    ];
    return element("div", { id: "plan", role: "status" }, ...lines.map((line) => line && paragraph(line)));
  }
}
