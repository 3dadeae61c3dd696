// Zooming the board. This browser remembers it for each level, until the size setting changes.

import { byId } from "../dom.js";
import { settings } from "../settings.js";
import { forBrowser } from "../storage.js";
import { squareOf, squares } from "./board.js";
import { panTo } from "./panning.js";

const [SMALLEST_PX, MAX_PX, STEP_PX] = [16, 72, 2];

const game = byId("game", HTMLElement);
const KEY = `zoom ${game.dataset.level}`;

export function applyZoom() {
  const stored = forBrowser.get(KEY);
  setSize(stored?.setting === settings.squares ? stored.pixels : null);
}

/** @param {number | null} pixels */
function setSize(pixels) {
  game.style.setProperty("--zoomed", pixels ? `${pixels}px` : null);
}

/** @param {1 | -1 | 0} direction In, out, or 0 to reset to the size setting. */
export function zoom(direction) {
  const wanted = squares[0].offsetWidth + direction * STEP_PX;
  const pixels = direction ? Math.min(Math.max(wanted, SMALLEST_PX), MAX_PX) : null;
  setSize(pixels);
  forBrowser.set(KEY, pixels && { pixels, setting: settings.squares });
  panTo(squareOf(document.activeElement));
}
