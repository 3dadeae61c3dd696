// Mouse input, as in desktop Minesweeper. Pointer events would not report a second button's press.

import { canChord, chord, isOver, isPaused, primary, toggleFlag } from "../actions.js";
import { board, squareOf, squareUnder } from "../board.js";
import { isFlagMode } from "../mode.js";
import { isNumber, showPress } from "../overlay.js";
import { aimedSquare } from "./aim.js";
import { isEchoOfTouch } from "./devices.js";

/** @import { Square } from "../board.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** The bits of the left and right buttons in `MouseEvent.buttons`. */
const LEFT_AND_RIGHT = 0b11;
/** How long after a release its `click` or `contextmenu` may arrive. */
const ECHO_MS = 400;

/** What the next release will do. */
let /** @type {"primary" | "chord" | null} */ armed = null;
let /** @type {Square | null} */ under = null;
/** Whether the current or latest mouse press began on the board. */
let beganOnBoard = false;
let releasedAt = -Infinity;

function drawPress() {
  if (!armed || !under || isOver()) showPress(null);
  else if (armed === "chord" ? isNumber(under) : canChord(under)) showPress(under, true);
  else showPress(armed === "primary" && !isFlagMode() ? under : null);
}

/** @param {MouseEvent} event */
function press(event) {
  under = aimedSquare(event);
  beganOnBoard = under !== null || armed !== null;
  // Ignore a press that begins during a pause, even if the game resumes before the release.
  if (!beganOnBoard || isEchoOfTouch(event) || isPaused()) return;
  // Ctrl-click is the right click of a Mac.
  const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
  if (button === MIDDLE) event.preventDefault();
  if (button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) armed = "chord";
  else if (button === LEFT) armed = "primary";
  else if (button === RIGHT && under) toggleFlag(under);
  drawPress();
}

/** @param {MouseEvent} event */
function drag({ clientX, clientY }) {
  if (!armed) return;
  // Firefox keeps aiming a drag's events at the button where it began.
  const square = squareUnder(clientX, clientY);
  if (square === under) return;
  under = square;
  drawPress();
}

/** @param {MouseEvent} event */
function release(event) {
  if (event.button === LEFT && squareOf(event.target)) releasedAt = event.timeStamp;
  if (under && armed === "primary") primary(under);
  if (under && armed === "chord") chord(under);
  disarm();
}

function disarm() {
  armed = null;
  drawPress();
}

/**
 * A mouse or a finger has already played its square on release, so the `click` that follows is
 * ignored. Any other click comes from assistive technology, and plays.
 * @param {MouseEvent} event
 */
function click(event) {
  event.preventDefault();
  const square = squareOf(event.target);
  const isEcho = isEchoOfTouch(event) || event.timeStamp - releasedAt < ECHO_MS;
  if (square && !isEcho) primary(square);
  releasedAt = -Infinity;
}

/**
 * Blocks the context menu after a press on the board. Windows opens it on release, anywhere.
 * @param {MouseEvent} event
 */
function refuseMenu(event) {
  const { target } = event;
  const isOnFrame = target instanceof Element && target.closest(".console");
  const isInField = target instanceof Element && target.closest("#typed");
  if (beganOnBoard || (isOnFrame && !isInField)) event.preventDefault();
  beganOnBoard = false;
}

export function listenToMouse() {
  document.addEventListener("mousedown", press);
  document.addEventListener("mousemove", drag);
  document.addEventListener("mouseup", release);
  document.addEventListener("contextmenu", refuseMenu);
  board.addEventListener("click", click);
  addEventListener("blur", disarm);
}
