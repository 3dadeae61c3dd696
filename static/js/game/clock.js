// Keeps the timer ticking between replies. The server's clock is the one that counts.

import { setText } from "../dom.js";

const JITTER_MS = 1000;

export class Clock {
  #display;
  /** @type {number | null} The `Date.now()` at which the timer read zero. `null` while stopped. */
  #zeroAt = null;
  /** @type {string | undefined} */
  #reading;
  #ticker = 0;

  /** @param {HTMLElement} display */
  constructor(display) {
    this.#display = display;
  }

  /**
   * @param {string | undefined} status The game's status, as the server last gave it.
   * @param {string | undefined} reading The server's clock at that time, in milliseconds.
   */
  sync(status, reading) {
    clearTimeout(this.#ticker);
    if (status === "ready") setText(this.#display, "0");
    if (status !== "playing") {
      this.#zeroAt = null;
      return;
    }
    const [zeroAt, estimate] = [this.#zeroAt, Date.now() - Number(reading)];
    // A slow reply makes the start look later than it was, which would step the timer back. So a
    // later estimate is taken only if it is later by more than network delay explains.
    const isBetter = zeroAt === null || estimate < zeroAt || estimate > zeroAt + JITTER_MS;
    if (zeroAt === null || (isBetter && reading !== this.#reading)) this.#zeroAt = estimate;
    this.#reading = reading;
    this.#tick();
  }

  #tick() {
    const elapsed = Math.max(Date.now() - (this.#zeroAt ?? 0), 0);
    setText(this.#display, String(Math.floor(elapsed / 1000)));
    this.#ticker = setTimeout(() => this.#tick(), 1000 - (elapsed % 1000));
  }
}
