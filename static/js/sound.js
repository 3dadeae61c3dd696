// The game's sounds, made from plain tones.

import { settings } from "./settings.js";

/** @typedef {"open" | "flag" | "unflag" | "won" | "lost"} Sound */
/** @typedef {[startsAt: number, lasts: number, fromHz: number, toHz: number]} Tone In seconds. */

const VOLUME = 0.07;
/** The fade-in time. A tone that starts at full volume makes a click. */
const ATTACK_SECONDS = 0.004;

/** @type {Record<Sound, Tone[]>} */
const SOUNDS = {
  open: [[0, 0.04, 620, 480]],
  flag: [[0, 0.07, 700, 1050]],
  unflag: [[0, 0.07, 900, 560]],
  won: [
    [0, 0.14, 523, 523],
    [0.09, 0.14, 659, 659],
    [0.18, 0.3, 784, 784],
  ],
  lost: [
    [0, 0.35, 190, 50],
    [0.02, 0.25, 130, 40],
  ],
};

let /** @type {AudioContext | undefined} */ audio;

/** @param {Sound} sound It is played only if the player has turned sound on. */
export function playSound(sound) {
  if (settings.sound !== "on") return;
  audio ??= new AudioContext();
  // A browser suspends audio while its tab is hidden.
  audio.resume();
  for (const [startsAt, lasts, fromHz, toHz] of SOUNDS[sound]) {
    const [start, end] = [audio.currentTime + startsAt, audio.currentTime + startsAt + lasts];
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const loudness = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(VOLUME / 100, end);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
