// Finding your way around the board without seeing it.

import { neighbours, placeOf, squares } from "./board.js";
import { byId } from "./dom.js";
import { isCovered, isNumber } from "./overlay.js";

/** @import { Square } from "./board.js" */

const DIRECTIONS = [
  ["up left", "up", "up right"],
  ["left", "here", "right"],
  ["down left", "down", "down right"],
];

/** @param {string} text */
function say(text) {
  // A new node is read out even when its text is the same as the last.
  const sentence = document.createElement("span");
  sentence.textContent = text;
  byId("reading", HTMLElement).replaceChildren(sentence);
}

/**
 * @param {Square} square
 * @returns {string} Its name, and what the coach says of it.
 */
function describe(square) {
  return `${square.getAttribute("aria-label")} ${square.title}`.trim();
}

/** @param {Square} square */
export function readNeighbours(square) {
  const [row, col] = placeOf(square);
  const each = neighbours(square).map((near) => {
    const [nearRow, nearCol] = placeOf(near);
    return `${DIRECTIONS[nearRow - row + 1][nearCol - col + 1]} ${describe(near)}`;
  });
  say(`Row ${row}, column ${col}: ${describe(square)}. Around it: ${each.join(", ")}.`);
}

/**
 * Focuses the next number that has covered, unflagged neighbours, wrapping at the end.
 * @param {Square} square
 * @param {boolean} isBackward
 */
export function jumpToWork(square, isBackward) {
  const index = squares.indexOf(square);
  const others = [...squares.slice(index + 1), ...squares.slice(0, index)];
  if (isBackward) others.reverse();
  const next = [...others, square].find(
    (other) => isNumber(other) && neighbours(other).some(isCovered),
  );
  if (!next) say("No number has covered neighbours.");
  else if (next === square) say("This is the only number with covered neighbours.");
  next?.focus();
}
