// The mouse, as desktop games treat it. Pointer events would hide a second button's press.

import { board, squareOf } from "./board.js";
import { canChord, chord, isFlagMode, isOver, primary, toggleFlag } from "./game.js";
import { showPress } from "./overlay.js";

/** @import { Square } from "./board.js" */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** Bits of `MouseEvent.buttons`. */
const LEFT_AND_RIGHT = 0b11;

/** What the next release will do. */
let /** @type {"primary" | "chord" | null} */ armed = null;
let /** @type {Square | null} */ under = null;

function drawPress() {
  if (!armed || !under || isOver()) showPress(null);
  else if (canChord(under)) showPress(under, true);
  else showPress(armed === "primary" && !isFlagMode() ? under : null);
}

/** @param {() => void} expectClick Called when a release will be echoed by a `click`. */
export function listenToMouse(expectClick) {
  board.addEventListener("mousedown", (event) => {
    under = squareOf(event.target);
    // Ctrl-click is the right click of a Mac.
    const button = event.button === LEFT && event.ctrlKey ? RIGHT : event.button;
    if (button === MIDDLE) event.preventDefault();
    if (button === MIDDLE || (event.buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT) armed = "chord";
    else if (button === LEFT) armed = "primary";
    else if (button === RIGHT && under) toggleFlag(under);
    drawPress();
  });

  document.addEventListener("mousemove", (event) => {
    if (!armed) return;
    // Firefox keeps aiming a drag's events at the button where it began.
    const square = squareOf(document.elementFromPoint(event.clientX, event.clientY));
    if (square === under) return;
    under = square;
    drawPress();
  });

  document.addEventListener("mouseup", (event) => {
    if (event.button === LEFT && squareOf(event.target)) expectClick();
    if (under && armed === "primary") primary(under);
    if (under && armed === "chord") chord(under);
    armed = null;
    drawPress();
  });

  window.addEventListener("blur", () => {
    armed = null;
    drawPress();
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
}
