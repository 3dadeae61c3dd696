// Decides which move each kind of press makes.

import { settings } from "../settings.js";
import { isFlagMode } from "./mode.js";

/** @import { Square } from "../board/board.js" */
/** @import { PressHandler } from "../board/presses.js" */
/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @returns {PressHandler}
 */
export function pressHandler(game) {
  const { overlay } = game;

  /** @param {Square} square */
  const clickChords = (square) => settings.chording === "on" && overlay.isNumber(square);

  /** @param {Square} square */
  const openOrChord = (square) => game.playOn(square, clickChords(square) ? "chord" : "open");

  /** @param {Square} square */
  function toggleFlag(square) {
    if (overlay.isNumber(square)) return;
    game.playOn(square, overlay.state(square) === "flag" ? "unflag" : "flag");
  }

  return {
    primary(square) {
      if (isFlagMode() && !overlay.isNumber(square)) toggleFlag(square);
      else openOrChord(square);
    },
    secondary: toggleFlag,
    hold: (square) => (isFlagMode() ? openOrChord(square) : toggleFlag(square)),
    // These buttons chord whatever the settings say.
    chord: (square) => overlay.isNumber(square) && game.playOn(square, "chord"),
    // A slow tap on a number is still a tap.
    canHold: (square) => !overlay.isNumber(square),
    // A press that begins during a pause is ignored, even if the game resumes before the release.
    isLocked: () => game.isOver || game.isPaused,
    preview(square, press) {
      if (!square || game.isOver) return overlay.showPress(null);
      const chords = press === "chord" ? overlay.isNumber(square) : clickChords(square);
      const pushes = press === "tap" || (press === "click" && !isFlagMode());
      overlay.showPress(chords || pushes ? square : null, chords);
    },
  };
}
