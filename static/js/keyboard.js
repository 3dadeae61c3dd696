// The board as an ARIA grid: one stop in the tab order, and arrows within it.

import { board, placeOf, squareAt, squareOf, squares } from "./board.js";
import { keyName } from "./dom.js";
import { primary, toggleFlag } from "./game.js";
import { jumpToWork, readNeighbours } from "./reading.js";

/** @import { Square } from "./board.js" */

const PAGE_ROWS = 5;
const [ROWS, COLS] = placeOf(squares[squares.length - 1]);

/** @type {Partial<Record<string, (row: number, col: number) => [number, number]>>} */
const STEPS = {
  ArrowUp: (row, col) => [row - 1, col],
  ArrowDown: (row, col) => [row + 1, col],
  ArrowLeft: (row, col) => [row, col - 1],
  ArrowRight: (row, col) => [row, col + 1],
  Home: (row) => [row, 1],
  End: (row) => [row, COLS],
  "Ctrl+Home": () => [1, 1],
  "Ctrl+End": () => [ROWS, COLS],
  PageUp: (row, col) => [Math.max(row - PAGE_ROWS, 1), col],
  PageDown: (row, col) => [Math.min(row + PAGE_ROWS, ROWS), col],
};

/** @type {Partial<Record<string, (square: Square, event: KeyboardEvent) => void>>} */
const ACTIONS = {
  Enter: primary,
  " ": primary,
  f: toggleFlag,
  r: readNeighbours,
  j: (square, { shiftKey }) => jumpToWork(square, shiftKey),
};

let tabStop = squareOf(board.querySelector("[autofocus]")) ?? squares[0];

export function listenToKeyboard() {
  board.setAttribute("role", "grid");
  // A grid announces its own rows and columns.
  for (const ruler of board.querySelectorAll(".ruler")) ruler.setAttribute("aria-hidden", "true");
  for (const square of squares) square.tabIndex = square === tabStop ? 0 : -1;

  board.addEventListener("focusin", (event) => {
    const square = squareOf(event.target);
    if (!square || square === tabStop) return;
    tabStop.tabIndex = -1;
    tabStop.removeAttribute("aria-describedby");
    tabStop = square;
    tabStop.tabIndex = 0;
  });

  board.addEventListener("keydown", (event) => {
    const square = squareOf(event.target);
    if (!square) return;
    const [step, action] = [STEPS[keyName(event)], ACTIONS[keyName(event)]];
    if (step || action) event.preventDefault();
    if (action && !event.repeat) action(square, event);
    if (step) squareAt(...step(...placeOf(square)))?.focus();
  });
}
