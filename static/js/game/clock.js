// Keeps the timer ticking between replies. The server's clock is the one that counts.

import { byId, setText } from "../dom.js";
import { board } from "./board.js";

const JITTER_MS = 1000;

const timer = byId("timer", HTMLElement);

/** The `Date.now()` at which the timer read zero, or `null` while it is stopped. */
let /** @type {number | null} */ zeroAt = null;
let /** @type {string | undefined} */ reading;
let ticker = 0;

/** Syncs the timer to `data-elapsed`. It keeps running until the server confirms a pause. */
export function syncClock() {
  const status = board.hasAttribute("data-dealing") ? "ready" : board.dataset.status;
  clearTimeout(ticker);
  if (status === "ready") setText(timer, "0");
  if (status !== "playing") {
    zeroAt = null;
    return;
  }
  if (zeroAt === null || reading !== board.dataset.elapsed) {
    reading = board.dataset.elapsed;
    // A slow reply makes the start look later than it was, which would step the timer back. So a
    // later estimate is taken only if it is later by more than network delay explains.
    const estimate = Date.now() - Number(reading);
    if (zeroAt === null || estimate < zeroAt || estimate > zeroAt + JITTER_MS) zeroAt = estimate;
  }
  const elapsed = Math.max(Date.now() - zeroAt, 0);
  setText(timer, String(Math.floor(elapsed / 1000)));
  ticker = setTimeout(syncClock, 1000 - (elapsed % 1000));
}
