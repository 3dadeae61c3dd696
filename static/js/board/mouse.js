// Mouse input, as in desktop Minesweeper. Pointer events would not report a second button's press.

import { isEchoOfTouch } from "./devices.js";

/** @import { Aim } from "./aim.js" */
/** @import { Board, Square } from "./board.js" */
/** @import { PressHandler } from "./presses.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** The bits of the left and right buttons in `MouseEvent.buttons`. */
const LEFT_AND_RIGHT = 0b11;
/** How long after a release its `click` or `contextmenu` may arrive. */
const ECHO_MS = 400;

/**
 * @param {Board} board
 * @param {Aim} aim
 * @param {PressHandler} handler
 */
export function listenToMouse(board, aim, handler) {
  /** What the next release will do. */
  let /** @type {"click" | "chord" | null} */ armed = null;
  let /** @type {Square | null} */ under = null;
  /** Whether the current or latest mouse press began on the board. */
  let beganOnBoard = false;
  let releasedAt = -Infinity;

  /** @param {MouseEvent} event */
  function press(event) {
    under = aim.squareOf(event);
    beganOnBoard = under !== null || armed !== null;
    if (!beganOnBoard || isEchoOfTouch(event) || handler.isLocked?.()) return;
    // Ctrl-click is the right click of a Mac.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (button === MIDDLE) event.preventDefault();
    if (button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) armed = "chord";
    else if (button === LEFT) armed = "click";
    else if (button === RIGHT && under) handler.secondary(under);
    if (armed) handler.preview?.(under, armed);
  }

  /** @param {MouseEvent} event */
  function drag({ clientX, clientY }) {
    if (!armed) return;
    // Firefox keeps aiming a drag's events at the button where it began.
    const square = board.squareUnder(clientX, clientY);
    if (square === under) return;
    under = square;
    handler.preview?.(under, armed);
  }

  /** @param {MouseEvent} event */
  function release(event) {
    if (event.button === LEFT && board.squareOf(event.target)) releasedAt = event.timeStamp;
    if (under && armed === "click") handler.primary(under);
    if (under && armed === "chord") handler.chord?.(under);
    disarm();
  }

  function disarm() {
    armed = null;
    handler.preview?.(null);
  }

  /**
   * A mouse or a finger has already played its square on release, so the `click` that follows is
   * ignored. Any other click comes from a key or from assistive technology, and plays.
   * @param {MouseEvent} event
   */
  function click(event) {
    event.preventDefault();
    const square = board.squareOf(event.target);
    const isEcho = isEchoOfTouch(event) || event.timeStamp - releasedAt < ECHO_MS;
    if (square && !isEcho) handler.primary(square);
    releasedAt = -Infinity;
  }

  /**
   * Blocks the context menu after a press on the board. Windows opens it on release, anywhere.
   * @param {MouseEvent} event
   */
  function refuseMenu(event) {
    if (beganOnBoard || board.squareOf(event.target)) event.preventDefault();
    beganOnBoard = false;
  }

  document.addEventListener("mousedown", press);
  document.addEventListener("mousemove", drag);
  document.addEventListener("mouseup", release);
  document.addEventListener("contextmenu", refuseMenu);
  board.table.addEventListener("click", click);
  addEventListener("blur", disarm);
}
