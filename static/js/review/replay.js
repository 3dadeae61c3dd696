// Draws any step of a review at once, from the data that came with the page.

import { message } from "../messages.js";

/** @import { Board, Square } from "../board/board.js" */

/**
 * @typedef {[index: number, state: string, label: string, glyph: string]} Change
 *
 * @typedef {object} Step
 * @property {number} at Milliseconds on the game's clock.
 * @property {string} caption
 * @property {string} [turned] The caption for a turned board.
 * @property {string} verdict
 * @property {Change[]} changes
 * @property {number | null} played
 *
 * @typedef {{ steps: Step[], by_square: Partial<Record<number, number>> }} ReplayData
 */

/** Steps are numbered from 1. The board shows the position before its step's move. */
export class Replay {
  /** The number of the step that is shown. */
  number;
  /** The number of the finished board, which is one past the last move. */
  end;

  #board;
  #data;

  /**
   * @param {Board} board
   * @param {ReplayData} data
   * @param {number} number The step that the server has drawn.
   */
  constructor(board, data, number) {
    this.#board = board;
    this.#data = data;
    this.number = number;
    this.end = data.steps.length;
  }

  /** @returns {Step} */
  get step() {
    return this.#data.steps[this.number - 1];
  }

  /**
   * @param {Square} square
   * @returns {number} The step that choosing the square leads to.
   */
  stepOf(square) {
    return this.#data.by_square[this.#board.squares.indexOf(square)] ?? this.end;
  }

  /**
   * @param {number} time Milliseconds on the game's clock.
   * @returns {number} The first step whose move is still to come.
   */
  stepAt(time) {
    return this.#data.steps.findIndex(({ at }) => at > time) + 1 || this.end;
  }

  /** @param {number} target */
  show(target) {
    const [board, { steps }] = [this.#board, this.#data];
    const [from, to] = [this.number - 1, Math.min(Math.max(target, 1), this.end) - 1];
    /** @type {Map<number, Change>} */
    const changes = new Map();
    // Going back covers what the later moves changed, and draws the earlier ones again.
    for (const [index] of steps.slice(to, from).flatMap((step) => step.changes)) {
      changes.set(index, [index, "covered", message("reading-covered"), "#"]);
    }
    for (const change of steps.slice(to < from ? 0 : from, to).flatMap((step) => step.changes)) {
      changes.set(change[0], change);
    }
    board.clearMarks();
    for (const [index, state, label, value] of changes.values()) {
      board.paint(board.squares[index], { value, "data-state": state, "aria-label": label });
    }
    this.number = to + 1;
    const played = board.squares[this.step.played ?? -1];
    if (played) board.paint(played, { "data-played": "" });
    board.panTo(played);
  }
}
