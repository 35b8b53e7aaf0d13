// The firmware on MicroPython: it loads it, steps it, and passes on what it does. `inside/board.py` is the other half.

import { fromBase64, toBase64 } from "#base64.js";
import { textOf, unpack } from "#parcels.js";
import { language } from "#text.js";
import { Timeline } from "#timeline.js";

const DATA = "/data";
const VOICE = "/voice.bin";
const METHODS = [
  ...["choose_language", "seat", "set_seats", "settings_changed", "switch_off", "pause", "save", "wake"],
  ...["edge", "send", "step", "racing", "table", "lights_for", "touch_screen", "touch_card", "unseat"],
]; // of `inside/running.py`
const TICKS = 2 ** 30; // at which both of the board's clocks wrap
const IDLE_PASSES = 6; // in a row that draw nothing: the firmware is only watching the clock
const SLICE_MS = 3; // of passes, before touches and frames get a turn
const LATE_MS = 20;
const FRAME_MS = 40; // by when a frame has come, if the page is being shown

/**
 * @typedef {object} Outputs
 * @property {import("#screen.js").Screen} screen
 * @property {(colours: number[]) => void} lights
 * @property {import("#sound.js").Sound} sound
 * @property {(table: Partial<Table>) => void} table
 * @property {(name: string, base64: string | null) => void} file null if it has gone
 */

/**
 * @typedef {object} Formats `inside/formats.py`
 * @property {(tag: number, word: string, body: string) => string} request
 * @property {(line: string) => string} reply
 * @property {(base64: string) => string} checksum
 * @property {(key: string, json: string) => boolean} is_allowed
 * @property {(language: string, level: number) => string} practice_level
 * @property {(language: string, key: string) => string} screen_words
 */

export async function loadRuntime() {
  const [{ loadMicroPython }, wasm, firmware, voice] = await Promise.all([
    /** @type {Promise<typeof import("#micropython")>} */ (
      textOf("parcel-micropython").then((url) => import(url))
    ),
    unpack("wasm", "application/wasm").then((parcel) => parcel.blob()),
    unpack("firmware").then((parcel) => parcel.arrayBuffer()),
    unpack("voice").then((parcel) => parcel.arrayBuffer()),
  ]);
  const url = URL.createObjectURL(wasm);
  const python = await loadMicroPython({ url, romfs: new Uint8Array(firmware) });
  URL.revokeObjectURL(url);
  python.FS.mkdirTree(DATA);
  python.FS.writeFile(VOICE, new Uint8Array(voice));
  return python;
}

export class Firmware {
  timeline = new Timeline();
  /** @type {(text: string) => void} what it writes to its serial port */
  onReceived = () => {};
  #outputs;
  #inside;
  #builtInVoice;
  #on = false;
  #timer = 0;
  #awaitingFrame = false;
  #idle = 0;
  /** @type {(() => unknown)[]} in pieces, so that a touch need not wait for them all */
  #toPassOn = [];
  /** @type {Set<string>} */
  #changedFiles = new Set();
  #received = "";

  /**
   * @param {import("#micropython").MicroPython} python
   * @param {Outputs} outputs
   */
  constructor(python, outputs) {
    this.python = python;
    this.#outputs = outputs;
    this.running = python.pyimport("zinger_host.web.inside.running").Running(
      catchingErrors({
        paint: (address, count) => {
          const memory = python._module.HEAPU8;
          outputs.screen.paint(new Int32Array(memory.buffer, address, count), memory);
          this.#idle = 0;
        },
        backlight: (percent) => outputs.screen.light(percent),
        lights: (...colours) => outputs.lights(colours),
        tone: (hertz, volume) => outputs.sound.tone(hertz, volume),
        speak: (address, size, rate, volume) =>
          outputs.sound.speak(python._module.HEAPU8.subarray(address, address + size), rate, volume),
        stopSpeaking: () => outputs.sound.stopSpeaking(),
        received: (text) => void (this.#received += text),
        fileChanged: (name) => void this.#changedFiles.add(name),
        entropy: () => crypto.getRandomValues(new Uint32Array(1))[0] >>> 2,
      }),
    );
    // Each look-up makes an object on both sides, which only a collection on both frees.
    this.#inside = Object.fromEntries(METHODS.map((name) => [name, this.running[name]]));
    this.#builtInVoice = python.FS.readFile(VOICE);
    /** @type {Formats} */
    this.formats = python.pyimport("zinger_host.web.inside.formats");
  }

  /**
   * Start afresh with this data folder.
   * @param {Folder} folder
   * @param {number[]} joined the seats at which people are sitting already
   */
  switchOn(folder, joined = []) {
    this.switchOff();
    this.#inside.seat(JSON.stringify(joined));
    for (const name of this.#names()) this.python.FS.unlink(`${DATA}/${name}`);
    for (const [name, base64] of Object.entries(folder)) {
      this.python.FS.writeFile(`${DATA}/${name}`, fromBase64(base64));
    }
    if (!Object.keys(folder).length) this.#inside.choose_language(language);
    this.#on = true;
    this.#run(Infinity);
    this.tellTime();
  }

  switchOff() {
    this.#on = false;
    this.#inside.switch_off();
  }

  /** Tells it the date, for its games. The page's own clock may stand still while the device sleeps. */
  tellTime() {
    this.send(this.formats.request(0, "time", JSON.stringify({ unix: Math.round(Date.now() / 1000) })));
  }

  /**
   * @param {number} button
   * @param {boolean} down
   * @param {number} stamp
   */
  switch(button, down, stamp) {
    this.timeline.add(button, down, stamp);
    if (this.#awaitingFrame) return;
    if (!down) return this.#runIn(0);
    // The frame that shows the press comes first. The press keeps its stamp, since the clock waits too.
    this.#runIn(FRAME_MS);
    this.#awaitingFrame = true;
    requestAnimationFrame(() => this.#runIn(0));
  }

  /** @type {(button: number) => boolean} whether a press will light its seat */
  lightsFor = (button) => this.#inside.lights_for(button);

  /**
   * @type {(x: number, y: number, finger: number) => Spot | null} in the screen's pixels. The caller presses its button.
   */
  touchScreen = (x, y, finger) => JSON.parse(this.#inside.touch_screen(x, y, finger));

  /** @type {(seat: number, card: number, space: number) => number | undefined} the button for the caller to press */
  touchCard(seat, card, space) {
    this.#runIn(0);
    return JSON.parse(this.#inside.touch_card(seat, card, space)) ?? undefined;
  }

  /** @param {number} seat whose player leaves */
  unseat(seat) {
    this.#inside.unseat(seat);
    this.#runIn(0);
  }

  /** @param {number[] | null} seats the only ones that there is room for; null for all */
  setSeats(seats) {
    this.#inside.set_seats(JSON.stringify(seats));
    this.#runIn(0);
  }

  /** @param {Uint8Array | null} pack null for the built-in voice */
  setVoice(pack) {
    this.python.FS.writeFile(VOICE, pack ?? this.#builtInVoice);
    this.#inside.settings_changed();
    this.#runIn(0);
  }

  /** Draw the screen afresh, lit, and put off dozing. */
  wake() {
    this.#inside.wake();
    this.#runIn(0);
  }

  /** @param {string} text for its serial port */
  send(text) {
    this.#inside.send(text);
    this.#runIn(0);
  }

  /** Pause any game, and store all that there is to store. */
  pauseAndSave() {
    this.#run(Infinity); // presses that are still waiting count
    this.#inside.pause();
    this.#run(Infinity);
    this.#inside.save();
    this.#run(Infinity);
  }

  /** @param {string} key of a text on the screen; "" if there is none */
  words = (key) => this.formats.screen_words(language, key);

  /** @returns {Folder} */
  folder() {
    return Object.fromEntries(this.#names().map((name) => [name, this.#read(name)]));
  }

  #names() {
    return this.python.FS.readdir(DATA).filter((name) => !name.startsWith("."));
  }

  /** @param {string} name */
  #read(name) {
    return toBase64(this.python.FS.readFile(`${DATA}/${name}`));
  }

  /** @param {number} ms */
  #runIn(ms) {
    const due = performance.now() + ms;
    clearTimeout(this.#timer);
    // A late timer means that the page was held up, and presses made meanwhile must come in first.
    this.#timer = setTimeout(() => {
      if (performance.now() - due > LATE_MS) this.#timer = setTimeout(() => this.#run());
      else this.#run();
    }, ms);
  }

  /** @param {number} [ms] after which no further pass begins */
  #run(ms = SLICE_MS) {
    this.#awaitingFrame = false;
    if (!this.#on) return;
    const inside = this.#inside;
    const end = performance.now() + ms;
    if (!this.#passOn(end)) return this.#runIn(0);
    let wait = 0;
    for (; !wait && this.#idle < IDLE_PASSES; this.#idle++) {
      if (performance.now() > end) return this.#runIn(0);
      for (const { levels, at } of this.timeline.advance(inside.racing()))
        inside.edge(levels, microseconds(at));
      wait = inside.step(Math.floor(this.timeline.time) % TICKS, microseconds(this.timeline.time));
    }
    this.#idle = 0;
    this.#runIn(Math.ceil(Math.min(wait, this.timeline.untilNextEdge)));
    let table = "";
    this.#toPassOn = [
      () => this.#passOnFiles(),
      () => (table = inside.table()),
      () => table && this.#outputs.table(JSON.parse(table)),
      () => this.#outputs.screen.show(),
      () => this.#passOnReceived(),
    ];
    if (!this.#passOn(end)) this.#runIn(0);
  }

  /**
   * Tells the page what the firmware has done. Returns false if time ran out first.
   * @param {number} end
   */
  #passOn(end) {
    while (this.#toPassOn.length) {
      if (performance.now() > end) return false;
      this.#toPassOn.shift()?.();
    }
    return true;
  }

  #passOnFiles() {
    const names = this.#changedFiles.size ? this.#names() : [];
    for (const name of this.#changedFiles)
      this.#outputs.file(name, names.includes(name) ? this.#read(name) : null);
    this.#changedFiles.clear();
  }

  /** This comes last, so that whoever hears a reply finds the files and the table as the request left them. */
  #passOnReceived() {
    const text = this.#received;
    this.#received = "";
    if (text) this.onReceived(text);
  }
}

/** @param {number} ms */
const microseconds = (ms) => Math.round(ms * 1000) % TICKS;

/**
 * Wraps functions that Python calls. An exception that crossed Python would stop its garbage collector for good.
 * @param {Record<string, (...values: any[]) => unknown>} functions
 */
function catchingErrors(functions) {
  return Object.fromEntries(
    Object.entries(functions).map(([name, call]) => [
      name,
      (/** @type {unknown[]} */ ...values) => {
        try {
          return call(...values);
        } catch (error) {
          reportError(error);
        }
      },
    ]),
  );
}
