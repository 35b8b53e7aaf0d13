// The piezo and the voice, on the device's loudspeaker.

import { decode } from "#adpcm.js";
import { facts } from "#parcels.js";

const LOUDNESS = [0, 0.07, 0.13, 0.25, 0.42]; // by the Zinger's volume
const FADE_S = 0.002; // a wave that is cut off clicks

export class Sound {
  /** @type {{ context: AudioContext, note: OscillatorNode, gain: GainNode } | undefined} */
  #parts;
  /** @type {AudioBufferSourceNode | undefined} */
  #speech;

  /** Starts the audio. This is slow, so it is left until the join screen is up. */
  prepare() {
    if (this.#parts || !globalThis.AudioContext) return;
    // Otherwise an iPad or iPhone in silent mode mutes the page.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    const context = new AudioContext();
    const note = new OscillatorNode(context);
    note.setPeriodicWave(new PeriodicWave(context, { imag: [0, 1, 0, 0.2] })); // a square with its corners rounded
    const gain = new GainNode(context, { gain: 0 });
    note.connect(gain).connect(context.destination);
    note.start();
    this.#parts = { context, note, gain };
  }

  /** A browser allows sound only from a touch or a key, and may withdraw that while the page is hidden. */
  wake() {
    if (this.#parts && this.#parts.context.state !== "running") this.#parts.context.resume().catch(() => {});
  }

  /**
   * @param {number} hertz
   * @param {number} volume
   */
  tone(hertz, volume) {
    if (!this.#parts) return;
    const { context, note, gain } = this.#parts;
    if (hertz) note.frequency.value = hertz;
    gain.gain.cancelScheduledValues(context.currentTime);
    gain.gain.setTargetAtTime(hertz ? LOUDNESS[volume] : 0, context.currentTime, FADE_S);
  }

  /**
   * @param {Uint8Array} adpcm
   * @param {number} sampleRate
   * @param {number} volume
   */
  speak(adpcm, sampleRate, volume) {
    this.stopSpeaking();
    if (!this.#parts) return;
    const { context } = this.#parts;
    const buffer = new AudioBuffer({ length: adpcm.length * 2, sampleRate });
    buffer.copyToChannel(
      decode(adpcm).map((sample) => sample * facts.voice.loudness[volume]),
      0,
    );
    this.#speech = new AudioBufferSourceNode(context, { buffer });
    this.#speech.connect(context.destination);
    this.#speech.start();
  }

  stopSpeaking() {
    this.#speech?.stop();
    this.#speech?.disconnect();
    this.#speech = undefined;
  }
}
