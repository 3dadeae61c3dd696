// Keeps the timer ticking between replies. The server's clock is the one that counts.

import { board } from "./board.js";
import { byId, setText } from "./dom.js";

const JITTER_MS = 1000;

const timer = byId("timer", HTMLElement);

/** When the clock read zero, by this device's time, or `null` while it stands. */
let /** @type {number | null} */ zeroAt = null;
let /** @type {string | undefined} */ reading;
let ticker = 0;

/**
 * Follows the board's `data-elapsed`.
 * @param {string} status The game's status as the player sees it.
 */
export function syncClock(status) {
  clearTimeout(ticker);
  if (status === "ready") setText(timer, "0");
  if (board.dataset.status !== "playing") zeroAt = null;
  if (status !== "playing") return;
  if (zeroAt === null || reading !== board.dataset.elapsed) {
    reading = board.dataset.elapsed;
    // A slow reply makes the start look later than it was, which would step the timer back. So a
    // later estimate is taken only if it is later by more than network delay explains.
    const estimate = Date.now() - Number(reading);
    if (zeroAt === null || estimate < zeroAt || estimate > zeroAt + JITTER_MS) zeroAt = estimate;
  }
  const elapsed = Math.max(Date.now() - zeroAt, 0);
  setText(timer, String(Math.floor(elapsed / 1000)));
  ticker = setTimeout(syncClock, 1000 - (elapsed % 1000), status);
}
