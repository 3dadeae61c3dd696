// Tells a press that was aimed at a square from one that was aimed at something which has just gone.
//
// A dialog's button, a menu item or a pan arrow can vanish when it is pressed. The second half of a
// double tap then lands on the square behind it, which the player never chose.

import { squareOf } from "../board.js";

/** @import { Square } from "../board.js" */

/** How long after a press on a control another press in the same place is taken for a repeat. */
const REPEAT_MS = 1000;
const CONTROLS = "a, button, input, label, summary, .more";

/** @type {{ box: DOMRect, at: number } | null} The control that was pressed last. */
let control = null;
let isRepeat = false;

/** @param {PointerEvent} event */
function notePress({ target, clientX: x, clientY: y, timeStamp: at }) {
  if (!squareOf(target)) {
    const box = target instanceof Element && target.closest(CONTROLS)?.getBoundingClientRect();
    control = box ? { box, at } : null;
    return;
  }
  isRepeat = control !== null && at - control.at < REPEAT_MS && contains(control.box, x, y);
  if (!isRepeat) control = null;
}

/**
 * @param {DOMRect} box
 * @param {number} x
 * @param {number} y
 * @returns {boolean}
 */
function contains({ left, right, top, bottom }, x, y) {
  return left <= x && x <= right && top <= y && y <= bottom;
}

addEventListener("pointerdown", notePress, { capture: true });

/**
 * @param {Event} press A `pointerdown`, or the `mousedown` that follows it.
 * @returns {Square | null} The square that the player meant to press, if any.
 */
export function aimedSquare({ target }) {
  return isRepeat ? null : squareOf(target);
}
