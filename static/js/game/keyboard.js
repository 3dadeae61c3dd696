// The keys that act on a square. While the mouse is in use, they act on the square under it.

import { isEchoOfTouch, lastDevice } from "../board/devices.js";
import { isStep } from "../board/steps.js";
import { isTyping, keyName } from "../dom.js";
import { describeSquare, jumpToWork, readNeighbours } from "./reading.js";

/** @import { Square } from "../board/board.js" */
/** @import { PressHandler } from "../board/presses.js" */
/** @import { Game } from "./game.js" */

/** A mouse that moves less than this has only been bumped. */
const BUMP_PX = 6;

export class Keyboard {
  #board;
  /** @type {Partial<Record<string, (square: Square, event: KeyboardEvent) => void>>} */
  #actions;
  /** @type {[x: number, y: number]} Where the mouse last was. */
  #pointer = [-1, -1];
  /** @type {[x: number, y: number] | null} Where the mouse lay when the keys last moved the focus. */
  #restingAt = null;
  /** Whether the mouse has moved over the board since the keys last moved the focus. */
  #isPointing = false;
  /** Whether the mouse placed the focus, so that the player has not seen where it is. */
  #isFocusIncidental = false;

  /**
   * @param {Game} game
   * @param {PressHandler} handler
   */
  constructor(game, handler) {
    const { board, overlay } = game;
    this.#board = board;
    this.#actions = {
      Enter: handler.primary,
      " ": handler.primary,
      f: handler.secondary,
      r: (square) => readNeighbours(board, square),
      j: (square, { shiftKey }) => {
        this.#aimWithFocus();
        jumpToWork(overlay, square, shiftKey);
      },
    };

    document.addEventListener("focusin", ({ target }) => {
      const square = board.squareOf(target);
      // A screen reader can move the focus to a button without any key event.
      if (square) describeSquare(square);
      else this.#aimWithFocus();
    });
    describeSquare(board.tabStop);
    // Describe squares in advance, because a description set on focus is read twice.
    game.addEventListener("patched", () => [board.tabStop, ...board.marked].map(describeSquare));
    document.addEventListener("keydown", (event) => this.#pressKey(event));
    document.addEventListener("mousemove", (event) => this.#followMouse(event));
    document.addEventListener("mousedown", (event) => this.#followMouse(event));
    document.documentElement.addEventListener("mouseleave", () => {
      this.#pointer = [-1, -1];
    });
  }

  focusBoard() {
    this.#aimWithFocus();
    this.#board.tabStop.focus();
  }

  #aimWithFocus() {
    this.#isPointing = this.#isFocusIncidental = false;
    this.#restingAt = this.#pointer;
  }

  /**
   * @param {Element} focused
   * @returns {Square | null} The square that an action key is meant for.
   */
  #aimedAt(focused) {
    const pointedAt = this.#isPointing ? this.#board.squareUnder(...this.#pointer) : null;
    if (!pointedAt) return this.#isFocusIncidental ? null : this.#board.squareOf(focused);
    this.#isFocusIncidental = true;
    pointedAt.focus({ preventScroll: true });
    return pointedAt;
  }

  /** @param {KeyboardEvent} event */
  #pressKey(event) {
    const [name, focused] = [keyName(event), event.target];
    if (!(focused instanceof Element) || isTyping(event)) return;
    if (isStep(name) || name === "Tab") this.#aimWithFocus();
    const action = this.#actions[name];
    if (!action) return;
    const target = this.#aimedAt(focused);
    const isOnMode = name === "Enter" && focused.matches("[name=mode]");
    if (target || isOnMode || this.#board.squareOf(focused)) event.preventDefault();
    if (target && !event.repeat) action(target, event);
    else if (isOnMode) this.focusBoard();
  }

  /** @param {MouseEvent} event */
  #followMouse(event) {
    const { clientX: x, clientY: y, target } = event;
    // A browser also reports a mouse that stands still while the page moves under it.
    const hasMoved = this.#pointer[0] !== x || this.#pointer[1] !== y;
    if (isEchoOfTouch(event)) return;
    this.#pointer = [x, y];
    // The mouse's place is not known until it first moves, which may itself be a bump.
    if (this.#restingAt && this.#restingAt[0] < 0) this.#restingAt = this.#pointer;
    const square = this.#board.squareOf(target);
    if (!square) return;
    if (event.type === "mousedown") this.#isPointing = this.#isFocusIncidental = true;
    else if (hasMoved && !this.#isPointing && !this.#isBump(square)) this.#isPointing = true;
    // The keys act on the square under the pointer, so a focus ring that is showing goes there too.
    const isRingShown = lastDevice() === "keyboard" && this.#board.squareOf(document.activeElement);
    if (this.#isPointing && isRingShown && event.buttons === 0) this.#aimedAt(square);
  }

  /**
   * @param {Square} square The square under the mouse.
   * @returns {boolean} Whether the mouse is still about where it lay when the keys took over.
   */
  #isBump(square) {
    const [[x, y], rest] = [this.#pointer, this.#restingAt];
    if (!rest) return false;
    const distance = Math.hypot(x - rest[0], y - rest[1]);
    return distance < BUMP_PX || this.#board.squareUnder(...rest) === square;
  }
}
