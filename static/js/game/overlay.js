// Draws moves optimistically, before the server answers. Only the server sets `data-state`.

import { byId, setAttribute, setText } from "../dom.js";

/** @import { Board, Square } from "../board/board.js" */

export class Overlay {
  board;
  /** @type {Map<Square, "flag" | "covered" | "opening" | "chord">} */
  #pending = new Map();
  /** @type {Square[]} */
  #pressed = [];
  #minesLeft = byId("mines-left", HTMLElement);
  #face = document.querySelector(".face");

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
  }

  /** @returns {boolean} Whether a new game has been asked for, and has not yet arrived. */
  get isDealing() {
    return this.board.table.hasAttribute("data-dealing");
  }

  set isDealing(isDealing) {
    this.board.table.toggleAttribute("data-dealing", isDealing);
  }

  /**
   * @param {Square} square
   * @returns {string} The state of a square as the player sees it.
   */
  state(square) {
    const state = this.#pending.get(square);
    return state && state !== "chord" ? state : this.#answeredState(square);
  }

  /**
   * @param {Square} square
   * @returns {boolean}
   */
  isNumber(square) {
    return /^\d$/.test(this.state(square));
  }

  /**
   * @param {Square} square
   * @returns {boolean}
   */
  isCovered(square) {
    return this.state(square) === "covered";
  }

  /**
   * Returns the game's status as the player sees it. A pause shows at once, but a resume waits for
   * the server.
   * @param {readonly string[]} moves The moves that are still unanswered.
   * @returns {string}
   */
  status(moves) {
    if (this.isDealing) return "ready";
    const status = this.board.table.dataset.status ?? "";
    return status === "playing" && this.willBePaused(moves) ? "paused" : status;
  }

  /**
   * @param {readonly string[]} moves
   * @returns {boolean} Whether the game will be paused once these have been applied.
   */
  willBePaused(moves) {
    const last = moves.filter((move) => move === "pause" || move === "resume").pop();
    if (last) return last === "pause";
    return this.board.table.dataset.status === "paused" && !this.isDealing;
  }

  /**
   * Draws the moves that are still unanswered, in place of those drawn before.
   * @param {readonly string[]} moves
   */
  showPending(moves) {
    const [before, pending] = [this.#pending, new Map()];
    this.#pending = pending;
    for (const [verb, row, col] of moves.map((move) => move.split(" "))) {
      const square = this.board.at(Number(row), Number(col));
      if (!square) continue;
      if (verb === "chord") this.#addChord(square);
      if (verb === "flag" && this.isCovered(square)) pending.set(square, "flag");
      if (verb === "unflag" && this.state(square) === "flag") pending.set(square, "covered");
      if (verb === "open" && this.isCovered(square)) pending.set(square, "opening");
    }
    for (const square of [...before.keys(), ...pending.keys()]) {
      setAttribute(square, "data-pending", pending.get(square) ?? null);
    }

    const { mines, minesLeft } = this.board.table.dataset;
    let left = Number(this.isDealing ? mines : minesLeft);
    for (const [square, state] of pending) {
      left += Number(this.#answeredState(square) === "flag") - Number(state === "flag");
    }
    setText(this.#minesLeft, String(left));
  }

  /** @returns {number} How many squares wait to be opened. */
  countOpening() {
    return [...this.#pending.values()].filter((state) => state === "opening").length;
  }

  /**
   * Pushes in the square under a held pointer, or for a chord its covered neighbours.
   * @param {Square | null} square
   * @param {boolean} [isChord]
   */
  showPress(square, isChord = false) {
    for (const released of this.#pressed) released.removeAttribute("data-pressed");
    const touched = square ? [square, ...(isChord ? this.board.neighbours(square) : [])] : [];
    this.#pressed = touched.filter((near) => this.isCovered(near));
    for (const pushed of this.#pressed) pushed.setAttribute("data-pressed", "");
    this.#face?.toggleAttribute("data-pressed", this.#pressed.length > 0);
  }

  /**
   * @param {Square} square
   * @returns {string} Its state as the server last gave it, or "covered" while a new game loads.
   */
  #answeredState(square) {
    return this.isDealing ? "covered" : (square.dataset.state ?? "");
  }

  /**
   * Notes a pending chord. If the adjacent flags match the number, its other neighbours show as
   * opening.
   * @param {Square} square
   */
  #addChord(square) {
    const around = this.board.neighbours(square);
    const flags = around.filter((near) => this.state(near) === "flag").length;
    if (String(flags) === this.state(square)) {
      for (const near of around) if (this.isCovered(near)) this.#pending.set(near, "opening");
    }
    this.#pending.set(square, "chord");
  }
}
