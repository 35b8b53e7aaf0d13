// The section in which a grown-up records the Zinger's phrases, one by one, for the language in use.

import { button, element } from "#elements.js";
import { actions, card, paragraph } from "#panel/form.js";
import { facts } from "#parcels.js";
import { language, say, UserError } from "#text.js";

const LONGEST_MS = 10_000;
const RATE = 48_000;

/** @typedef {{ name: string, words: string, isOwn: boolean }} Phrase */

export class Voice {
  #view;
  /** @type {Phrase[]} */
  #phrases = [];
  #at = 0;
  /** @type {MediaRecorder | undefined} */
  #recorder;
  #wanted = false; // the recording that is being made, or for which the microphone is being asked
  /** @type {AudioContext | undefined} */
  #audio;
  name = () => say("Voice");

  /** @param {import("#panel/view.js").View} view */
  constructor(view) {
    this.#view = view;
  }

  enter() {
    this.#view.do(() => this.#call("phrases", {}));
  }

  /** Switches the microphone off. */
  leave() {
    this.#wanted = false;
    this.#recorder?.stop();
  }

  draw() {
    const phrase = this.#phrases[this.#at];
    const recorded = this.#phrases.filter(({ isOwn }) => isOwn).length;
    const hasBuiltIn = language === facts.voice.language;
    const about = hasBuiltIn
      ? say("Record any of the Zinger's phrases in your own voice. The built-in voice says the rest.")
      : say("There is no built-in voice in this language. The Zinger says only what you record here.");
    const intro = card(
      "voice-about",
      say("Your own voice"),
      paragraph(about),
      Boolean(this.#view.real) && paragraph(say("The recordings are for the Zinger in this browser.")),
    );
    if (!phrase) return [intro];
    const isIdle = !this.#recorder && !this.#view.busy;
    const go = (/** @type {number} */ at) => {
      if (!this.#recorder) this.#at = at % this.#phrases.length;
      this.#view.draw();
      document.getElementById("record")?.focus({ preventScroll: true });
      document.getElementById("phrase")?.scrollIntoView({ block: "center" });
    };
    const current = () => ({ name: this.#phrases[this.#at].name });
    intro.append(
      element("p", { id: "phrase", "aria-live": "polite" }, phrase.words),
      actions(
        button(this.#recorder ? say("Stop") : say("Record"), () => this.#recordOrStop(), {
          id: "record",
          class: this.#recorder ? "main recording" : "main",
        }),
        button(say("Listen"), () => this.#do("hear_phrase", current()), {
          id: "listen",
          disabled: !isIdle || !(phrase.isOwn || hasBuiltIn),
        }),
        button(say("Next"), () => go(this.#at + 1), { id: "next-phrase" }),
        phrase.isOwn &&
          button(say("Delete"), () => this.#do("delete_phrase", current()), {
            id: "delete-phrase",
            class: "grave",
            disabled: !isIdle,
          }),
      ),
    );
    const all = this.#phrases.map(({ name, words, isOwn }, at) =>
      button(isOwn ? `${words} ✓` : words, () => go(at), {
        id: `phrase-${name}`,
        class: isOwn && "done",
        "aria-current": at === this.#at && "true",
      }),
    );
    return [intro, card("phrases", say("Recorded: {0} of {1}", recorded, all.length), actions(...all))];
  }

  /** @type {(name: string, values: object) => void} */
  #do(name, values) {
    (this.#audio ??= new AudioContext()).resume(); // within the tap, or it may stay silent
    this.#view.do(() => this.#call(name, values));
  }

  /** @type {(name: string, values: object) => Promise<string>} */
  async #call(name, values) {
    const { phrases, wave, rate } = await this.#view.python.call(name, values);
    this.#phrases = phrases;
    if (wave && this.#audio) {
      const samples = new Float32Array(wave.buffer);
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: rate });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(this.#audio, { buffer });
      source.connect(this.#audio.destination);
      source.start();
    }
    return "";
  }

  #recordOrStop() {
    if (this.#wanted) return this.#recorder?.stop();
    this.#wanted = true;
    const { name } = this.#phrases[this.#at];
    (this.#audio ??= new AudioContext()).resume();
    const recording = this.#record().finally(() => (this.#wanted = false));
    recording.then(
      (wave) => (wave ? this.#do("record_phrase", { name, wave, rate: RATE }) : this.#view.draw()),
      (error) => this.#view.do(() => Promise.reject(error)),
    );
  }

  /** Records until Stop. Returns the samples, or nothing if the user has left the section. */
  async #record() {
    const session = navigator.audioSession ?? { type: "" };
    const before = session.type;
    session.type = "play-and-record"; // iOS gives no microphone to a page that has asked only to play
    let stream;
    try {
      stream = await navigator.mediaDevices.getUserMedia({ audio: true });
      if (!this.#wanted) return;
      const recorder = (this.#recorder = new MediaRecorder(stream));
      const timer = setTimeout(() => recorder.stop(), LONGEST_MS);
      /** @type {Promise<Blob>} */
      const stopped = new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
      recorder.start();
      this.#view.tell(say("Say it now, and then press Stop."));
      this.#view.draw();
      const file = await (await stopped).arrayBuffer();
      clearTimeout(timer);
      if (!this.#wanted) return;
      const sound = await new OfflineAudioContext(1, 1, RATE).decodeAudioData(file).catch(() => null); // if too short
      return new Uint8Array(sound?.getChannelData(0).slice().buffer ?? new ArrayBuffer(0));
    } catch {
      throw new UserError(
        say("The microphone cannot be used. Allow it in the browser's settings for this page."),
      );
    } finally {
      stream?.getTracks().forEach((track) => track.stop());
      this.#recorder = undefined;
      session.type = before;
    }
  }
}
