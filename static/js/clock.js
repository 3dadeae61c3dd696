// Keeps the timer ticking between replies. The server's clock is the one that counts.

import { board } from "./board.js";
import { byId, setText } from "./dom.js";

const timer = byId("timer", HTMLElement);

/** When the clock read zero, by this device's time, or `null` while it stands. */
let /** @type {number | null} */ zeroAt = null;
let /** @type {string | undefined} */ reading;
let ticker = 0;

/** Follows the board's `data-status` and `data-elapsed`. */
export function syncClock() {
  clearTimeout(ticker);
  const isDealing = board.hasAttribute("data-dealing");
  if (isDealing) setText(timer, "0");
  if (isDealing || board.dataset.status !== "playing") {
    zeroAt = null;
    return;
  }
  if (zeroAt === null || reading !== board.dataset.elapsed) {
    reading = board.dataset.elapsed;
    // The earliest estimate had the least delay in it, and never makes the timer step back.
    zeroAt = Math.min(zeroAt ?? Infinity, Date.now() - Number(reading));
  }
  const elapsed = Math.max(Date.now() - zeroAt, 0);
  setText(timer, String(Math.floor(elapsed / 1000)));
  ticker = setTimeout(syncClock, 1000 - (elapsed % 1000));
}
