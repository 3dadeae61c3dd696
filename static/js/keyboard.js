// The board as an ARIA grid: one stop in the tab order, and arrows within it.

import { board, placeOf, squareAt, squareOf, squares } from "./board.js";
import { primary, toggleFlag } from "./game.js";

/** @import { Square } from "./board.js" */

/** @type {Partial<Record<string, [number, number]>>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {Partial<Record<string, (square: Square) => void>>} */
const ACTIONS = { Enter: primary, " ": primary, f: toggleFlag, F: toggleFlag };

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
    if (!square || event.ctrlKey || event.altKey || event.metaKey) return;
    const [step, action] = [STEPS[event.key], ACTIONS[event.key]];
    if (step || action) event.preventDefault();
    if (action && !event.repeat) action(square);
    if (step) {
      const [row, col] = placeOf(square);
      squareAt(row + step[0], col + step[1])?.focus();
    }
  });
}
