// Draws a recording's mouse pointer on the review's board.

/** @import { Board } from "../board/board.js" */

/** The number of pointer coordinate units per square. */
const PARTS = 16;

/**
 * @param {Board} board
 * @param {[ms: number, x: number, y: number][]} path
 * @returns {(time: number) => void} Draws the pointer where it was at a time on the game's clock.
 */
export function pointerOn(board, path) {
  const pointer = Object.assign(document.createElement("b"), { className: "pointer" });
  return (time) => {
    const point = path.filter(([ms]) => ms <= time).at(-1);
    if (!point) return pointer.remove();
    const [, x, y] = point;
    const square = board.at(1 + Math.floor(y / PARTS), 1 + Math.floor(x / PARTS));
    const offsets = board.isTurned ? [y, x] : [x, y];
    const [left, top] = offsets.map((at) => `${(100 * (at % PARTS)) / PARTS}%`);
    Object.assign(pointer.style, { left, top });
    if (pointer.previousElementSibling !== square) square?.after(pointer);
  };
}
