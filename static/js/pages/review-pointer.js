// Draws a recording's mouse pointer on the review's board.

import { byId } from "../dom.js";

/** The number of pointer coordinate units per square. */
const PARTS = 16;

/** @type {[ms: number, x: number, y: number][]} */
const path = JSON.parse(byId("pointer", HTMLScriptElement).text);
const pointer = Object.assign(document.createElement("b"), { className: "pointer" });

/** @param {number} time Milliseconds on the game's clock. */
export function showPointer(time) {
  const board = document.querySelector("#viewport table");
  const point = path.filter(([ms]) => ms <= time).at(-1);
  if (!point || !(board instanceof HTMLTableElement)) return pointer.remove();
  const [, x, y] = point;
  // The first row and column are the rulers.
  const cell = board.rows[1 + Math.floor(y / PARTS)].cells[1 + Math.floor(x / PARTS)];
  const isTurned = getComputedStyle(board).writingMode !== "horizontal-tb";
  const [left, top] = (isTurned ? [y, x] : [x, y]).map((at) => `${(100 * (at % PARTS)) / PARTS}%`);
  Object.assign(pointer.style, { left, top });
  if (pointer.parentElement !== cell) cell.append(pointer);
}
