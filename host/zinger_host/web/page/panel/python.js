// The host tool's own Python, in a worker. `grown_ups/calls.py` has what can be called.

import { toBase64 } from "#base64.js";
import { DATA, readFiles, writeFiles } from "#library.js";
import { Refused } from "#panel/exchange.js";
import { facts, textOf } from "#parcels.js";
import { language, say, UserError } from "#text.js";

/** @typedef {import("#panel/client.js").Client} Client */

export class Python {
  /** How much of the loading is done, up to 1. */
  progress = 0;
  /** False while the library has changes that are only in memory. */
  isStored = true;
  onProgress = () => {};
  #firmware;
  #own;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  /** @type {Record<string, Uint8Array | null>} */
  #unstored = {};
  #mayStore = true;

  /**
   * @param {import("#firmware.js").Firmware} firmware
   * @param {Client} own the page's Zinger
   */
  constructor(firmware, own) {
    this.#firmware = firmware;
    this.#own = own;
  }

  /**
   * Calls a function of `grown_ups/`. Calls run one at a time, and the first starts the worker.
   * @param {string} name
   * @param {object} values its arguments
   * @param {Client} [real] the Zinger that it is about, if not the page's own
   * @returns {Promise<any>}
   */
  call(name, values, real) {
    const done = this.#queue.then(async () => {
      if (!this.#worker) await this.#start();
      this.#firmware.pauseAndSave();
      const call = { name, values, language, folder: this.#firmware.folder(), isReal: Boolean(real) };
      const { result, trouble, requests } = await this.#send({ call }, real);
      for (const [word, body] of requests) await this.#own.exchange.askInJson(word, body);
      if (trouble) throw new UserError(trouble);
      return result;
    });
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Stops Python for good, since another tab has the library now. */
  stop() {
    this.#mayStore = false;
    this.#worker?.terminate();
  }

  async #start() {
    this.#advance(0.05);
    const [runtime, packages] = await Promise.all([loadPart("pyodide"), loadPart("packages")]);
    // A library that could not be read must not be written over.
    const files = await readFiles(DATA).catch(() => ((this.#mayStore = false), {}));
    this.#worker = new Worker(import.meta.resolve("#panel/python_worker.js"), { type: "module" });
    try {
      await this.#send({ load: { runtime, packages, files: { ...files, ...this.#unstored } } });
    } catch (error) {
      console.warn(error);
      throw new UserError(
        say("This part did not start. Close other tabs or update the browser, and try again."),
      );
    }
    this.#advance(1);
  }

  /** @param {number} progress */
  #advance(progress) {
    this.progress = progress;
    this.onProgress();
  }

  /** @type {(message: object, real?: Client) => Promise<any>} */
  #send(message, real) {
    const worker = /** @type {Worker} */ (this.#worker);
    return new Promise((resolve, reject) => {
      /** The next call starts afresh, from what is stored. @param {string} cause */
      const fail = (cause) => {
        worker.terminate();
        this.#worker = undefined;
        reject(new Error(cause));
      };
      worker.onerror = (event) => (event.preventDefault(), fail(event.message));
      worker.onmessage = async ({ data: { progress, request, reply, changes } }) => {
        if (progress) return this.#advance(progress);
        await this.#store(changes);
        if (request && real) worker.postMessage({ answer: await this.#ask(real, request) });
        else if (reply.bug) fail(reply.bug);
        else resolve(reply);
      };
      worker.postMessage(message);
    });
  }

  /** @param {Record<string, Uint8Array | null>} changes */
  async #store(changes) {
    Object.assign(this.#unstored, changes);
    if (!Object.keys(this.#unstored).length) return;
    this.isStored = this.#mayStore && (await writeFiles(DATA, this.#unstored));
    if (this.isStored) this.#unstored = {};
  }

  /** @type {(real: Client, request: string[]) => Promise<string[]>} the reply's word, and its body in base64 */
  async #ask(real, [word, body]) {
    if (word === "fetched" && !this.isStored) return ["ok", ""]; // so the Zinger keeps its games
    /** @param {string} text */
    const encoded = (text) => toBase64(new TextEncoder().encode(text));
    try {
      return ["ok", toBase64(await real.exchange.askInJson(word, body))];
    } catch (error) {
      if (error instanceof Refused && error.word !== "busy") return [error.word, encoded(error.why)];
      return ["trouble", encoded(error instanceof Error ? error.message : String(error))];
    }
  }
}

/**
 * Loads a part of Python from within the page, or from the page's web host.
 * @param {string} name
 */
async function loadPart(name) {
  const beside = facts.beside[name];
  if (!beside) return textOf(`parcel-${name}`);
  try {
    return await (await fetch(beside.file, { integrity: beside.integrity })).arrayBuffer();
  } catch {
    throw new UserError(say("This part needs the network once. Connect, and reload the page."));
  }
}
