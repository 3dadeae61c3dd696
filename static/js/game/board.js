// Finds the board's squares. They are never replaced, so a press or the focus survives a reply.

import { byId } from "../dom.js";

/** @typedef {HTMLInputElement} Square */

export const board = byId("board", HTMLTableElement);

export const squares = [...board.querySelectorAll("input")];

/**
 * Returns a square's row and column, counted from 1.
 * @param {Square} square
 * @returns {[number, number]}
 */
export function placeOf(square) {
  const [row, col] = square.id.slice(1).split("c");
  return [Number(row), Number(col)];
}

/**
 * @param {number} row
 * @param {number} col
 * @returns {Square | null}
 */
export function squareAt(row, col) {
  const square = document.getElementById(`r${row}c${col}`);
  return square instanceof HTMLInputElement ? square : null;
}

/**
 * The square that an event fell on, counting the gap around it.
 * @param {EventTarget | null} target
 * @returns {Square | null}
 */
export function squareOf(target) {
  if (!(target instanceof Element) || !board.contains(target)) return null;
  return target.closest("td")?.querySelector("input") ?? null;
}

/**
 * @param {number} x
 * @param {number} y
 * @returns {Square | null} The square at this point of the window.
 */
export function squareUnder(x, y) {
  return squareOf(document.elementFromPoint(x, y));
}

/**
 * @param {Square} square
 * @returns {Square[]}
 */
export function neighbours(square) {
  const [row, col] = placeOf(square);
  return [row - 1, row, row + 1]
    .flatMap((near) => [squareAt(near, col - 1), squareAt(near, col), squareAt(near, col + 1)])
    .flatMap((near) => (near && near !== square ? [near] : []));
}
