// Boards that the script draws from glyphs, the characters that stand for squares in plain text.

import { Board } from "./board.js";

/** @import { Look } from "./board.js" */

/** @type {Partial<Record<string, string>>} The state of each glyph that is not a digit. */
const STATES = {
  "#": "covered",
  ".": "0",
  F: "flag",
  X: "wrong-flag",
  "*": "mine",
  "@": "exploded",
  // The analysis board's tools use the letters of the `.mine` format.
  H: "covered",
  "!": "mine",
  S: "supposed-safe",
};

/**
 * @param {string} glyph
 * @returns {Look}
 */
export function lookOf(glyph) {
  return { value: glyph, "data-state": STATES[glyph] ?? glyph };
}

/**
 * Returns a new board of unpainted squares that cannot be played.
 * @param {number} rows
 * @param {number} cols
 * @returns {Board}
 */
export function blankBoard(rows, cols) {
  const table = Object.assign(document.createElement("table"), { className: "field", inert: true });
  table.innerHTML = `<tr>${'<td><input type="button">'.repeat(cols)}`.repeat(rows);
  table.style.setProperty("--cols", String(cols));
  return new Board(table);
}
