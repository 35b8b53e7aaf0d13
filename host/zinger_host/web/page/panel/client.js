// A Zinger's requests as methods. Nothing that it answers is believed before it is checked.

import { Exchange, Refused } from "#panel/exchange.js";
import { defaults } from "#panel/schema.js";
import { facts } from "#parcels.js";
import { say, UserError } from "#text.js";

/**
 * @typedef {object} Hello
 * @property {string} version
 * @property {string} serial
 * @property {string} id
 * @property {number} games
 * @property {number} fetched
 * @property {number} dropped
 * @property {string} warning
 * @property {string[]} damaged
 */

export class Client {
  #formats;

  /**
   * @param {import("#panel/lines.js").Line} line
   * @param {import("#firmware.js").Formats} formats
   */
  constructor(line, formats) {
    this.exchange = new Exchange(line, formats);
    this.#formats = formats;
  }

  /** @returns {Promise<Hello>} */
  async hello() {
    const hello = await this.#json("hello");
    if (hello.protocol !== facts.link.protocol) {
      throw new UserError(say("This Zinger's firmware is newer than this page. Get the latest page."));
    }
    expect([hello.version, hello.serial, hello.warning].every((text) => typeof text === "string"));
    expect([hello.games, hello.fetched, hello.dropped].every(isCount));
    expect(/^[0-9a-f]{16}$/.test(hello.id) && Array.isArray(hello.damaged));
    return /** @type {Hello} */ (hello);
  }

  async setTime() {
    await this.exchange.ask("time", { unix: Math.round(Date.now() / 1000) }).catch((error) => {
      if (!(error instanceof Refused && error.word === "invalid")) throw error; // else this device's clock is unset
    });
  }

  /** Every setting that this page knows, and the own deck. */
  async settings() {
    const first = await this.#json("get");
    const stored = { ...facts.formerDefaults, ...first.values };
    for (let from = 1, more = first.more; more;) {
      expect(isCount(more) && more > from && more <= facts.pictures.length);
      from = more;
      const page = await this.#json("get", { from });
      Object.assign(stored, page.values);
      more = page.more;
    }
    const values = defaults();
    for (const key of Object.keys(values).filter((key) => key in stored)) {
      if (!this.#formats.is_allowed(key, JSON.stringify(stored[key]))) {
        throw new UserError(say("This Zinger's firmware is newer than this page. Get the latest page."));
      }
      values[key] = stored[key];
    }
    expect(typeof first.deck === "string" && /^([0-9a-f]{2})*$/.test(first.deck));
    return { values, deck: String(first.deck) };
  }

  /** @param {Values} values a few, which are all stored or none */
  async set(values) {
    await this.exchange.ask("set", { values });
  }

  /** @type {(word: string, body?: object) => Promise<Record<string, any>>} */
  async #json(word, body) {
    const text = new TextDecoder().decode(await this.exchange.ask(word, body));
    try {
      return { ...JSON.parse(text) };
    } catch {
      throw garbled();
    }
  }
}

const garbled = () => new UserError(say("The board gave an answer that no Zinger would give."));

/** @param {boolean} isValid */
function expect(isValid) {
  if (!isValid) throw garbled();
}

/** @param {unknown} value */
const isCount = (value) =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 && value < 2 ** 30;
