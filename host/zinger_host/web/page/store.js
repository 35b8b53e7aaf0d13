// The data folder and the page's options, in the browser's `localStorage`, which takes a write before it returns.

import { fromBase64 } from "#base64.js";
import { DROPPED, writeFiles } from "#library.js";

const PREFIX = "zinger/";
const SHELF = PREFIX + "shelf"; // "a" or "b", under which the files lie
const OPTIONS = PREFIX + "options";

export class Store {
  /** @type {"" | "full" | "blocked"} why some changes are only in memory */
  fault = "";
  onFault = () => {};
  /** @type {Values} */
  options = {};
  /** @type {Map<string, string | null>} in the order in which they must be written */
  #waiting = new Map();
  #shelf = "a";
  /** @type {Promise<unknown>} resolves once the library's store has every dropped segment */
  droppedAreStored = Promise.resolve();

  get hasUnwritten() {
    return this.#waiting.size > 0;
  }

  readOptions() {
    try {
      this.options = parsed(localStorage.getItem(OPTIONS));
    } catch (error) {
      this.#note(error);
    }
  }

  /** @returns {Folder} */
  open() {
    this.readOptions();
    try {
      this.#shelf = localStorage.getItem(SHELF) ?? "a";
      const start = this.#key("");
      return Object.fromEntries(
        keysFrom(start).map((key) => [key.slice(start.length), localStorage.getItem(key) ?? ""]),
      );
    } catch (error) {
      this.#note(error);
      return {};
    }
  }

  /**
   * @param {string} name
   * @param {string | null} base64 null to remove it
   */
  put(name, base64) {
    if (base64 === null && name.endsWith(".log")) {
      this.droppedAreStored = Promise.all([this.droppedAreStored, this.#storeDropped(name)]);
    } else {
      this.#waiting.set(this.#key(name), base64);
      this.writeWaiting();
    }
  }

  /** @param {Values} changes */
  setOptions(changes) {
    this.options = { ...this.options, ...changes };
    this.#waiting.set(OPTIONS, JSON.stringify(this.options));
    this.writeWaiting();
  }

  writeWaiting() {
    try {
      for (const [key, text] of this.#waiting) {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        this.#waiting.delete(key);
      }
      this.#note(null);
    } catch (error) {
      this.#note(error);
    }
  }

  /**
   * The Zinger has dropped a segment of its log. That leaves this store only once the library's has it.
   * @param {string} name
   */
  async #storeDropped(name) {
    const key = this.#key(name);
    const base64 = this.#waiting.get(key) ?? (this.fault === "blocked" ? null : localStorage.getItem(key));
    if (base64 && !(await writeFiles(DROPPED, { [name]: fromBase64(base64) }))) return;
    this.#waiting.set(key, null);
    this.writeWaiting();
  }

  /** @param {string} name */
  #key(name) {
    return `${PREFIX}${this.#shelf}/${name}`;
  }

  /** @param {unknown} error */
  #note(error) {
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const fault = !error ? "" : full ? "full" : "blocked";
    if (fault !== this.fault) {
      this.fault = fault;
      this.onFault();
    }
  }
}

/** @param {string} start */
const keysFrom = (start) => Object.keys(localStorage).filter((key) => key.startsWith(start));

/** @param {string | null} json */
function parsed(json) {
  try {
    return { ...JSON.parse(json ?? "") };
  } catch {
    return {};
  }
}
