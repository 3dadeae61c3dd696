// Board navigation for screen reader users.

import { setAttribute } from "../dom.js";
import { message } from "../messages.js";
import { say } from "../speech.js";

/** @import { Board, Square } from "../board/board.js" */
/** @import { Overlay } from "./overlay.js" */

/** @type {Record<string, (square: string) => string>} Keyed by "row offset,column offset". */
const DIRECTIONS = {
  "-1,-1": (square) => message("reading-up-left", { square }),
  "-1,0": (square) => message("reading-up", { square }),
  "-1,1": (square) => message("reading-up-right", { square }),
  "0,-1": (square) => message("reading-left", { square }),
  "0,1": (square) => message("reading-right", { square }),
  "1,-1": (square) => message("reading-down-left", { square }),
  "1,0": (square) => message("reading-down", { square }),
  "1,1": (square) => message("reading-down-right", { square }),
};

/**
 * @param {Square} square
 * @returns {string} The square's label, with any note from the coach.
 */
function describe(square) {
  const name = square.getAttribute("aria-label") ?? "";
  return square.title ? message("reading-noted", { name, note: square.title }) : name;
}

/**
 * Sets a square's ARIA description. By default "covered" would be followed by "number sign".
 * @param {Square} square
 */
export function describeSquare(square) {
  // The status is a live region, and as a description too it would be read twice.
  square.removeAttribute("aria-describedby");
  if (square.value !== square.getAttribute("aria-label")) {
    setAttribute(square, "aria-description", square.title || "\u00a0");
  } else {
    // Orca reads a description in place of a name of one character.
    setAttribute(square, "aria-description", square.title ? describe(square) : null);
  }
}

/**
 * @param {Board} board
 * @param {Square} square
 */
export function readNeighbours(board, square) {
  /** Returns a square's row and column as they are on the screen. */
  const placeOf = (/** @type {Square} */ which) =>
    board.isTurned ? board.placeOf(which).reverse() : board.placeOf(which);
  const [row, col] = placeOf(square);
  const each = board.neighbours(square).map((near) => {
    const [nearRow, nearCol] = placeOf(near);
    return DIRECTIONS[String([nearRow - row, nearCol - col])](describe(near));
  });
  const list = new Intl.ListFormat(document.documentElement.lang, { style: "narrow" }).format(each);
  say(message("reading-neighbours", { row, col, square: describe(square), neighbours: list }));
}

/**
 * Focuses the next number that has covered, unflagged neighbours, wrapping at the end.
 * @param {Overlay} overlay
 * @param {Square} square
 * @param {boolean} isBackward
 */
export function jumpToWork(overlay, square, isBackward) {
  const { board } = overlay;
  const { squares } = board;
  const index = squares.indexOf(square);
  const others = [...squares.slice(index + 1), ...squares.slice(0, index)];
  if (isBackward) others.reverse();
  const next = [...others, square].find(
    (other) =>
      overlay.isNumber(other) && board.neighbours(other).some((near) => overlay.isCovered(near)),
  );
  if (!next) say(message("reading-no-work"));
  else if (next === square) say(message("reading-only-work"));
  next?.focus();
}
