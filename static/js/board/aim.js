// Tells a press that was aimed at a square from one that was aimed at something which has just gone.
//
// A dialog's button or a menu item vanishes when it is pressed. The second half of a double tap then
// lands on the square behind it, which the player never chose.

/** @import { Board, Square } from "./board.js" */

/** How long after a press on a control another press in the same place is taken for a repeat. */
const REPEAT_MS = 1000;
const CONTROLS = "a, button, input, label, summary, [data-side]";

export class Aim {
  #board;
  /** @type {{ box: DOMRect, at: number } | null} The control that was pressed last. */
  #control = null;
  #isRepeat = false;

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
    addEventListener("pointerdown", (event) => this.#notePress(event), { capture: true });
  }

  /**
   * @param {Event} press A `pointerdown`, or the `mousedown` that follows it.
   * @returns {Square | null} The square that the player meant to press, if any.
   */
  squareOf({ target }) {
    return this.#isRepeat ? null : this.#board.squareOf(target);
  }

  /** @param {PointerEvent} event */
  #notePress({ target, clientX: x, clientY: y, timeStamp: at }) {
    if (!this.#board.squareOf(target)) {
      const box = target instanceof Element && target.closest(CONTROLS)?.getBoundingClientRect();
      this.#control = box ? { box, at } : null;
      return;
    }
    const last = this.#control;
    this.#isRepeat = last !== null && at - last.at < REPEAT_MS && contains(last.box, x, y);
    if (!this.#isRepeat) this.#control = null;
  }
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
