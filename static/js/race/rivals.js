// Draws the small boards of the racers who are being watched.

import { blankBoard, lookOf } from "../board/glyphs.js";

/** @import { Board } from "../board/board.js" */

/** @type {WeakMap<Element, Board>} The board in each `.rival` element. */
const boards = new WeakMap();

/**
 * @param {Element} racer
 * @param {string} glyphs One for each square, in reading order.
 */
export function drawRival(racer, glyphs) {
  const holder = racer.querySelector(".rival");
  if (!(holder instanceof HTMLElement)) return;
  const cols = Number(holder.dataset.cols);
  let board = boards.get(holder);
  if (board?.cols !== cols || board.squares.length !== glyphs.length) {
    board = blankBoard(glyphs.length / cols, cols);
    boards.set(holder, board);
    holder.replaceChildren(board.table);
  }
  for (const [index, square] of board.squares.entries()) {
    if (square.value !== glyphs[index]) board.paint(square, lookOf(glyphs[index]));
  }
}
