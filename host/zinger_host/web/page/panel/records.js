// Removing, merging and forgetting children, and those whom only the library knows.

import { button, byId, element } from "#elements.js";
import { actions, folded, labelled, paragraph, select } from "#panel/form.js";
import { say } from "#text.js";

/**
 * @typedef {object} Known a child whom the library knows
 * @property {number} id
 * @property {number} number of their picture on this Zinger, or 0 if they are not on it
 * @property {string} label which tells them from a namesake
 * @property {boolean} isMerged
 */

export class Records {
  #view;
  /** @type {{ children: Known[], lookalikes: string[] }} */
  #known = { children: [], lookalikes: [] };
  #askedAt = -1;

  /** @param {import("#panel/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  /**
   * Python has to read every game to tell who is who, so it is asked only while such a fold is open.
   * @param {HTMLElement} fold
   */
  loadWhenOpened(fold) {
    fold.classList.add("of-records");
    fold.addEventListener("toggle", () => this.#ask());
    return fold;
  }

  #ask() {
    const view = this.#view;
    if (this.#askedAt === view.revision || !document.querySelector(".of-records[open]")) return;
    this.#askedAt = view.revision;
    view.do(async () => void (this.#known = await view.python.call("known_children", {}, view.real?.client)));
  }

  /**
   * The controls to merge, remove or forget a child who is on the Zinger.
   * @param {number} number
   * @param {() => string} title
   */
  of(number, title) {
    const view = this.#view;
    const merge = (/** @type {number} */ other) => {
      const label = this.#known.children.find(({ id }) => id === other)?.label ?? "";
      const question = say(
        "Are {0} and {1} one child? Their games are put together, which can be undone.",
        title(),
        label,
      );
      if (confirm(question)) view.change("merge_children", { number, other });
      else view.draw();
    };
    const remove = () =>
      this.#confirmed(
        say("Remove {0}? Their games are kept, and they can come back.", title()),
        "remove_child",
        { number },
      );
    const unmerge = () => view.change("unmerge_child", { number });
    /** @type {import("#panel/form.js").Choices} */
    const others = this.#known.children
      .filter((child) => child.number !== number)
      .map(({ id, label }) => [id, label]);
    const isMerged = this.#known.children.some((child) => child.number === number && child.isMerged);
    return [
      labelled(`merge${number}`, say("The same child as"), select([[0, say("Nobody")], ...others], 0, merge)),
      actions(
        isMerged && button(say("Undo the merge"), unmerge, { id: `unmerge${number}` }),
        button(say("Remove"), remove, { id: `remove${number}` }),
        button(say("Forget"), () => this.#forget(title(), { number }), {
          id: `forget${number}`,
          class: "grave",
        }),
      ),
    ];
  }

  /** The card that lists the children who are not on the Zinger. */
  others() {
    const view = this.#view;
    queueMicrotask(() => this.#ask());
    const { children, lookalikes } = this.#known;
    const rows = children
      .filter((child) => !child.number)
      .map(({ id: child, label }) =>
        element(
          "div",
          { class: "field", id: `known${child}`, role: "group", "aria-label": label },
          element("bdi", {}, label),
          actions(
            button(say("Bring here"), () => view.change("bring_child", { child })),
            button(
              say("Forget"),
              () => this.#forget(byId(`known${child}`).getAttribute("aria-label") ?? "", { child }),
              { class: "grave" },
            ),
          ),
        ),
      );
    const alike = element(
      "p",
      { class: "notice" },
      element("span", {}, say("These seem to have several records each: {0}.", lookalikes.join(", "))),
      button(say("Merge them"), () => view.change("merge_lookalikes", {}), { id: "merge-lookalikes" }),
    );
    const fold = folded(
      "elsewhere",
      say("Children who have left, are in another class, or are here twice"),
      lookalikes.length > 0 && alike,
      ...(rows.length || view.busy ? rows : [paragraph(say("Nobody"))]),
    );
    return element("div", { class: "card", id: "elsewhere-card" }, this.loadWhenOpened(fold));
  }

  /** @type {(title: string, who: { number: number } | { child: number }) => void} */
  #forget(title, who) {
    const question = say(
      "Forget {0} for good? Their name and report go from here, and from other Zingers at their next sync. Files that you have saved or printed keep them. This cannot be undone.",
      title,
    );
    this.#confirmed(question, "forget_child", who);
  }

  /**
   * Asks first. The button disappears with the child, so the focus moves to the list of those who have left.
   * @type {(question: string, change: string, who: object) => Promise<void>}
   */
  async #confirmed(question, change, who) {
    if (confirm(question) && (await this.#view.change(change, who)))
      document.getElementById("elsewhere-summary")?.focus({ preventScroll: true });
  }
}
