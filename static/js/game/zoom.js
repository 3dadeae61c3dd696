// Zooming the board. This browser remembers it for each level, until the size setting changes.

import { settings } from "../settings.js";
import { forBrowser } from "../storage.js";

/** @import { Game } from "./game.js" */

const [SMALLEST_PX, MAX_PX, STEP_PX] = [16, 72, 2];

/** @param {Game} game */
const keyOf = (game) => `zoom ${game.root.dataset.level}`;

/**
 * @param {Game} game
 * @param {number | null} pixels
 */
function setSize(game, pixels) {
  game.root.style.setProperty("--zoomed", pixels ? `${pixels}px` : null);
}

/** @param {Game} game */
export function keepZoom(game) {
  function restore() {
    const stored = forBrowser.get(keyOf(game));
    setSize(game, stored?.setting === settings.squares ? stored.pixels : null);
  }
  restore();
  document.addEventListener("settings", restore);
}

/**
 * @param {Game} game
 * @param {1 | -1 | 0} direction In, out, or 0 to reset to the size setting.
 */
export function zoom(game, direction) {
  const { board } = game;
  const wanted = board.squares[0].offsetWidth + direction * STEP_PX;
  const pixels = direction ? Math.min(Math.max(wanted, SMALLEST_PX), MAX_PX) : null;
  setSize(game, pixels);
  forBrowser.set(keyOf(game), pixels && { pixels, setting: settings.squares });
  board.panTo(board.squareOf(document.activeElement));
}
