// Connects a board to the page that acts on its presses.

import { Aim } from "./aim.js";
import { listenToMouse } from "./mouse.js";
import { listenToTouch } from "./touch.js";

/** @import { Board, Square } from "./board.js" */

/**
 * @typedef {object} PressHandler What a page does when a square is pressed.
 * @property {(square: Square) => void} primary A click, a tap or Enter.
 * @property {(square: Square) => void} secondary A right click, or a pen's side button.
 * @property {(square: Square) => void} hold A long press of a finger.
 * @property {(square: Square) => void} [chord] The middle button, or the left and right together.
 * @property {(square: Square) => boolean} [canHold] Whether a long press differs from a tap here.
 * @property {() => boolean} [isLocked] Whether a press that begins now is ignored.
 * @property {(square: Square | null, press?: Press) => void} [preview] Draws a press until its release.
 *
 * @typedef {"click" | "tap" | "chord"} Press
 */

/**
 * @param {Board} board
 * @param {PressHandler} handler
 */
export function listenToPresses(board, handler) {
  const aim = new Aim(board);
  listenToMouse(board, aim, handler);
  listenToTouch(board, aim, handler);
}
