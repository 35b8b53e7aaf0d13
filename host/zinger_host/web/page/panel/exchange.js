// One request and its reply, as docs/protocol.md has them. The firmware's own code makes and checks the lines.

import { fromBase64 } from "#base64.js";
import { facts } from "#parcels.js";
import { say, UserError } from "#text.js";

const ATTEMPTS = 3;
const PATIENCE_MS = 1500;
const WRITES_FLASH = ["set", "time", "fetched", "erase"];
const BUSY_MS = 6000; // for which a request waits for a pause in play

export class Refused extends UserError {
  /**
   * @param {string} word
   * @param {string} cause
   */
  constructor(word, cause) {
    super(
      word === "busy"
        ? say("The Zinger is busy with play. Press its Menu button to pause the game, then try again.")
        : say("The Zinger refused: {0}.", cause),
    );
    this.word = word;
    this.why = cause;
  }
}

export class Exchange {
  #line;
  #formats;
  #tag = Math.floor(Math.random() * 100_000); // so that a reply left over from another visit is not taken
  #received = "";
  /** @type {(line: string) => void} */
  #onLine = () => {};
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {import("#panel/lines.js").Line} line
   * @param {import("#firmware.js").Formats} formats
   */
  constructor(line, formats) {
    this.#line = line;
    this.#formats = formats;
    line.onText = (text) => {
      const lines = (this.#received + text).split("\n");
      this.#received = (lines.pop() ?? "").slice(0, facts.link.maxReply);
      for (const each of lines) if (each.length <= facts.link.maxReply) this.#onLine(each.trimEnd());
    };
  }

  /**
   * The body of an `ok` reply. Requests go one at a time, since a new one would cut the last one's reply short.
   * @param {string} word
   * @param {object} [body]
   */
  ask(word, body) {
    return this.askInJson(word, body ? JSON.stringify(body) : "");
  }

  /** @type {(word: string, body: string) => Promise<Uint8Array>} */
  askInJson(word, body) {
    const answer = this.#queue.then(() => this.#ask(word, body));
    this.#queue = answer.catch(() => {});
    return answer;
  }

  /** @type {(word: string, body: string) => Promise<Uint8Array>} */
  async #ask(word, body) {
    const deadline = performance.now() + BUSY_MS;
    for (let failures = 0; failures < ATTEMPTS;) {
      const reply = await this.#attempt(word, body);
      if (!reply) failures++;
      else if (reply.word === "ok") return reply.body;
      else if (reply.word === "busy" && performance.now() < deadline)
        await new Promise((go) => setTimeout(go, 50));
      else throw new Refused(reply.word, new TextDecoder().decode(reply.body.subarray(0, 200)));
    }
    throw new UserError(
      say("No Zinger answers. Unplug it, plug it in with no button held, and connect again."),
    );
  }

  /** @type {(word: string, body: string) => Promise<{ word: string, body: Uint8Array } | null>} null after silence */
  #attempt(word, body) {
    const tag = ++this.#tag;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => resolve(null), PATIENCE_MS * (WRITES_FLASH.includes(word) ? 4 : 1));
      this.#onLine = (line) => {
        const reply = line && JSON.parse(this.#formats.reply(line));
        if (!reply || reply[0] !== tag) return;
        clearTimeout(timer);
        resolve({ word: reply[1], body: fromBase64(reply[2]) });
      };
      this.#line
        .send(this.#formats.request(tag, word, body))
        .catch(() => reject(new UserError(say("The Zinger was unplugged or switched off."))));
    });
  }
}
