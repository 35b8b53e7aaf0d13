// What the panel's sections know, and how they change it. It speaks to the page's own Zinger or to a real one.

import { DROPPED, ownVoice, readFiles, writeFiles } from "#library.js";
import { Client } from "#panel/client.js";
import { lineTo, SerialLine } from "#panel/lines.js";
import { Python } from "#panel/python.js";
import { language, say, UserError } from "#text.js";

export class View {
  /** @type {Values} the settings of the Zinger that the panel shows */
  values = {};
  hasOwnDeck = false;
  hasOwnVoice = false; // in the page, for its language
  /** @type {import("#panel/client.js").Hello | undefined} */
  hello;
  /** Goes up whenever the library's children, or the Zinger that the panel shows, may have changed. */
  revision = 0;
  /** @type {Map<string, string>} why what is typed in a field was refused, by the field's id */
  faults = new Map();
  /** How many actions are under way. */
  busy = 0;
  /** @type {{ client: Client, line: SerialLine } | undefined} */
  real;
  draw = () => {};
  /** @type {(text?: string, isFault?: boolean) => void} */
  tell = () => {};
  /** @type {Set<Promise<unknown>>} the actions that may yet refuse what was typed */
  #entries = new Set();
  #onChange;

  /**
   * @param {import("#firmware.js").Firmware} firmware
   * @param {import("#store.js").Store} store
   * @param {() => void} onChange the page's options may have changed
   */
  constructor(firmware, store, onChange) {
    this.firmware = firmware;
    this.store = store;
    this.#onChange = onChange;
    this.own = new Client(lineTo(firmware), firmware.formats);
    this.python = new Python(firmware, this.own);
    this.python.onProgress = () => this.draw();
  }

  /** @param {string} key of a text on the Zinger's screen; "" if there is none */
  words = (key) => this.firmware.words(key).replaceAll("\n", " ");

  /** @param {number} level of Practice */
  level = (level) => this.firmware.formats.practice_level(language, level);

  /**
   * Runs an action, reads the Zinger again, and tells the user how it went. Resolves to whether it worked.
   * @param {() => Promise<string | void>} action gives the news
   * @param {string} [field] the id of one whose text is being stored. It keeps a refused text, and says why.
   */
  do(action, field) {
    this.busy++;
    this.draw();
    const done = (async () => {
      try {
        const news = await action();
        if (field) this.faults.delete(field);
        await this.#read();
        if (news !== undefined && !this.faults.size) this.tell(news);
        return true;
      } catch (error) {
        if (!(error instanceof UserError)) reportError(error);
        const lastLine = String(error).trim().replace(/^.*\n/s, "");
        const cause = error instanceof UserError ? error.message : say("Something went wrong: {0}", lastLine);
        if (field) this.faults.set(field, cause);
        this.tell(cause, true);
        return false;
      } finally {
        this.busy--;
        this.draw();
      }
    })();
    if (field) this.#entries.add(done);
    return done.finally(() => this.#entries.delete(done));
  }

  /** Resolves to whether all that was typed has been stored. */
  async settle() {
    await Promise.all(this.#entries);
    return !this.faults.size;
  }

  /**
   * Calls Python about the Zinger that the panel shows.
   * @param {string} name
   * @param {object} values
   */
  async call(name, values = {}) {
    const result = await this.python.call(name, values, this.real?.client);
    this.revision++;
    if (Object.keys(await this.#dropped()).length) await this.takeInGames(); // a log erased, to forget a child
    return result;
  }

  /**
   * Has Python make a change, and shows what it says about it.
   * @param {string} name
   * @param {object} values
   * @param {string} [field]
   */
  change(name, values, field) {
    return this.do(async () => this.#orStorageWarning((await this.call(name, values)).news), field);
  }

  /**
   * Stores settings that need not be checked against others. This needs no Python, so it works at once.
   * @param {Values} values
   */
  set(values) {
    return this.do(async () => {
      await this.#client.set(values);
      return this.#orStorageWarning(say("Saved."));
    });
  }

  /** @param {Values} changes of how the page behaves on this device */
  setOptions(changes) {
    this.store.setOptions(changes);
    this.#onChange();
    this.draw();
  }

  /** The page's own games go into the library, with those that its Zinger has had no room for. */
  async takeInGames() {
    const dropped = await this.#dropped();
    await this.python.call("take_in_games", { dropped });
    this.revision++;
    const gone = Object.keys(dropped).map((name) => [name, null]);
    if (this.python.isStored) await writeFiles(DROPPED, Object.fromEntries(gone));
  }

  async #dropped() {
    await this.store.droppedAreStored;
    return readFiles(DROPPED).catch(() => ({}));
  }

  async connect() {
    const line = await SerialLine.open();
    if (!line) return say("No Zinger was chosen. Plug one in with a cable that carries data, and try again.");
    const client = new Client(line, this.firmware.formats);
    try {
      this.tell(say("Connecting…"));
      await client.settings();
      await client.hello();
      await client.setTime();
    } catch (error) {
      await line.close();
      throw error;
    }
    this.real = { client, line };
    this.revision++;
    line.onUnplugged = () =>
      this.do(async () => {
        await this.disconnect();
        return say("The Zinger was unplugged or switched off.");
      });
    return say("Connected, and its clock is set.");
  }

  async disconnect() {
    const real = this.real;
    if (!real) return "";
    this.real = undefined;
    this.faults.clear();
    await real.line.close();
    await this.takeInGames();
    return "";
  }

  get #client() {
    return this.real?.client ?? this.own;
  }

  async #read() {
    const client = this.#client;
    const [hello, { values, deck }] = [await client.hello(), await client.settings()];
    if (client === this.#client) Object.assign(this, { hello, values, hasOwnDeck: Boolean(deck) });
    this.hasOwnVoice = Boolean(await ownVoice(String(values.language)));
    this.#onChange();
  }

  /** @param {string} news */
  #orStorageWarning(news) {
    if (this.real || !this.store.fault) return news;
    return say(
      "Changed, but this browser is not storing it. Save everything as a file before you close the page.",
    );
  }
}
