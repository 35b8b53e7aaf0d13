// The panel for grown-ups: its frame, its tabs, and the way in and out.

import { button, element } from "#elements.js";
import { Cards } from "#panel/cards.js";
import { Children, whoseTurn } from "#panel/children.js";
import { saveZingerAsFile } from "#panel/files.js";
import { passGate } from "#panel/gate.js";
import { redraw } from "#panel/redraw.js";
import { Report } from "#panel/report.js";
import { Settings } from "#panel/settings.js";
import { reminder, Sync, realZingerNotice } from "#panel/sync.js";
import { View } from "#panel/view.js";
import { Voice } from "#panel/voice.js";
import { say } from "#text.js";

/**
 * @typedef {object} Section
 * @property {() => string} name
 * @property {() => (HTMLElement | false)[]} draw
 * @property {() => void} [enter]
 * @property {() => void} [leave] it may be asked, and then stay after all
 */

export class Panel {
  #view;
  /** @type {Record<string, Section>} */
  #sections;
  #section = "children";
  #savedFolder = "";
  #top = element("div", { id: "top" });
  #contents = element("div", { id: "contents" });
  #news = element("p", { id: "news", role: "status" });
  #dialog = element(
    "dialog",
    { id: "grown-ups-panel", "aria-labelledby": "panel-heading" },
    this.#top,
    this.#contents,
    this.#news,
  );

  /** @param {ConstructorParameters<typeof View>} parts */
  constructor(...parts) {
    const view = (this.#view = new View(...parts));
    this.python = view.python;
    view.draw = () => this.#draw();
    view.tell = (text = "", isFault = false) => {
      this.#news.textContent = text;
      this.#news.classList.toggle("fault", isFault);
    };
    this.#sections = {
      children: new Children(view),
      report: new Report(view),
      settings: new Settings(view),
      cards: new Cards(view),
      voice: new Voice(view),
      sync: new Sync(view),
    };
    this.#dialog.addEventListener("cancel", (event) => {
      event.preventDefault();
      if (event.target === this.#dialog) this.#close(); // a file picker's cancel comes here too
    });
    addEventListener("popstate", async () => {
      if (this.#dialog.open && !(await this.#close())) history.pushState("panel", "");
    });
    document.body.append(this.#dialog);
  }

  /** Resolves when it has been closed. */
  async open() {
    if (!(await passGate())) return;
    const view = this.#view;
    view.firmware.pauseAndSave();
    this.#section = "children";
    navigator.storage?.persist?.(); // asks the browser not to clear the games away when it is short of room
    await view.do(async () => "");
    history.pushState("panel", ""); // for the browser's Back to return from
    this.#dialog.showModal();
    view.do(() => view.takeInGames());
    await new Promise((resolve) => this.#dialog.addEventListener("close", resolve, { once: true }));
    if (history.state === "panel") history.back();
    view.faults.clear();
    view.do(() => view.disconnect());
    view.firmware.wake();
  }

  /** Another tab has taken over. */
  stop() {
    this.#view.python.stop();
    this.#dialog.remove();
  }

  /** Offers the page's own Zinger as a file, with no questions. */
  saveZingerAsFile() {
    const { firmware } = this.#view;
    firmware.pauseAndSave();
    saveZingerAsFile(firmware);
    this.#savedFolder = JSON.stringify(firmware.folder());
  }

  get isSavedAsFile() {
    return this.#savedFolder === JSON.stringify(this.#view.firmware.folder());
  }

  /** Leaves the section. If something that was typed has been refused, shows it and returns false. */
  async #leave() {
    const view = this.#view;
    // A tap on a button does not take the focus on iOS, and a field's change comes when the focus goes.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    this.#sections[this.#section].leave?.();
    if (await view.settle()) return true;
    const [[id, cause]] = view.faults;
    const field = document.getElementById(id);
    if (!field) return view.faults.delete(id); // its child has gone
    for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    field.focus();
    view.tell(cause, true);
    return false;
  }

  async #close() {
    if (await this.#leave()) this.#dialog.close();
    return !this.#dialog.open;
  }

  /** @param {string} section */
  async #show(section) {
    if (section === this.#section || !(await this.#leave())) return;
    this.#section = section;
    this.#view.tell();
    this.#draw();
    this.#contents.scrollTop = 0;
    this.#sections[section].enter?.();
  }

  #draw() {
    const view = this.#view;
    if (!view.hello) return;
    const tabs = Object.entries(this.#sections).map(([id, section]) =>
      button(section.name(), () => this.#show(id), {
        id: `tab-${id}`,
        "aria-current": id === this.#section && "page",
      }),
    );
    const close = button(say("Back to the game"), () => this.#close(), { id: "close", class: "main" });
    redraw(
      this.#top,
      [
        element(
          "header",
          {},
          element("h2", { id: "panel-heading" }, say("For grown-ups")),
          whoseTurn(view),
          close,
        ),
        element("nav", { "aria-labelledby": "panel-heading" }, ...tabs),
        this.#progress(),
      ],
      view.busy > 0,
    );
    const id = this.#section;
    const section = element(
      "div",
      { class: "section", id: `section-${id}`, role: "region", "aria-labelledby": `tab-${id}` },
      realZingerNotice(view),
      ["children", "sync"].includes(id) && reminder(view),
      ...this.#sections[id].draw(),
    );
    redraw(this.#contents, [section], view.busy > 0);
  }

  #progress() {
    const { busy, python } = this.#view;
    const loading = python.progress > 0 && python.progress < 1;
    const label = loading ? say("Getting ready…") : say("Working…");
    return element(
      "div",
      { id: "working" },
      busy > 0 && element("progress", { value: loading && python.progress, "aria-label": label }),
      busy > 0 && loading && element("small", {}, label),
    );
  }
}
