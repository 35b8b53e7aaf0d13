// The two lines over which the panel reaches a Zinger: to the one in the page, and Web Serial to a real one.

import { facts } from "#parcels.js";
import { say, UserError } from "#text.js";

/**
 * @typedef {object} Line
 * @property {(text: string) => Promise<void>} send rejects once the line has gone
 * @property {(text: string) => void} onText
 */

/** @param {import("#firmware.js").Firmware} firmware */
export function lineTo(firmware) {
  /** @type {Line} */
  const line = { send: async (text) => firmware.send(text), onText: () => {} };
  firmware.onReceived = (text) => line.onText(text);
  return line;
}

/** @implements {Line} */
export class SerialLine {
  /** @type {Line["onText"]} */
  onText = () => {};
  onUnplugged = () => {};
  #port;
  #writer;
  /** @type {ReadableStreamDefaultReader<Uint8Array> | undefined} */
  #reader;
  #closing = false;
  #reading;

  /** Asks the user which. Null if they choose none. */
  static async open() {
    const [usbVendorId, usbProductId] = facts.link.usb;
    let port;
    try {
      port = await navigator.serial.requestPort({ filters: [{ usbVendorId, usbProductId }] });
    } catch (error) {
      if (error instanceof DOMException && error.name === "NotFoundError") return null;
      throw new UserError(
        say("This browser does not let the page use serial ports. Its site settings can allow that."),
      );
    }
    try {
      await port.open({ baudRate: 115200, bufferSize: 2 * facts.link.maxReply });
    } catch {
      throw new UserError(
        say(
          "The Zinger's port cannot be opened. Close any program or tab that is using it. On Linux, you must be in the group dialout.",
        ),
      );
    }
    return new SerialLine(port);
  }

  /** @param {SerialPort} port an open one */
  constructor(port) {
    this.#port = port;
    this.#writer = /** @type {WritableStream<Uint8Array>} */ (port.writable).getWriter();
    this.#reading = this.#read();
  }

  /** @param {string} text */
  send(text) {
    return this.#writer.write(new TextEncoder().encode(text));
  }

  async close() {
    this.#closing = true;
    await Promise.allSettled([this.#reader?.cancel(), this.#writer.abort(), this.#reading]);
    this.#writer.releaseLock();
    await this.#port.close().catch(() => {}); // it may have been unplugged
  }

  /** After a fault such as an overrun, a port offers a new stream. One that has gone offers none. */
  async #read() {
    const decoder = new TextDecoder();
    let ended = false;
    while (!ended && !this.#closing && this.#port.readable && !this.#port.readable.locked) {
      const stream = this.#port.readable;
      const reader = (this.#reader = stream.getReader());
      try {
        for (let got = await reader.read(); !got.done; got = await reader.read()) {
          this.onText(decoder.decode(got.value, { stream: true }));
        }
        ended = true;
      } catch {
        ended = this.#port.readable === stream;
      }
      reader.releaseLock();
    }
    if (!this.#closing) this.onUnplugged();
  }
}
