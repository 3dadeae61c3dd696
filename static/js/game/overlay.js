// Draws moves optimistically, before the server answers. Only the server sets `data-state`.

import { byId, setAttribute, setText } from "../dom.js";
import { board, neighbours, squareAt } from "./board.js";

/** @import { Square } from "./board.js" */

const minesLeft = byId("mines-left", HTMLElement);

/** @type {Map<Square, "flag" | "covered" | "opening" | "chord">} */
let pending = new Map();
/** @type {Square[]} */
let pressed = [];

/**
 * Returns a square's state as the server last gave it, or "covered" while a new game loads.
 * @param {Square} square
 * @returns {string}
 */
function answeredState(square) {
  return board.hasAttribute("data-dealing") ? "covered" : (square.dataset.state ?? "");
}

/**
 * The state of a square as the player sees it.
 * @param {Square} square
 * @returns {string}
 */
export function shownState(square) {
  const state = pending.get(square);
  return state && state !== "chord" ? state : answeredState(square);
}

/**
 * @param {Square} square
 * @returns {boolean}
 */
export function isNumber(square) {
  return /^\d$/.test(shownState(square));
}

/**
 * @param {Square} square
 * @returns {boolean}
 */
export function isCovered(square) {
  return shownState(square) === "covered";
}

/**
 * Returns the game's status as the player sees it. A pause shows at once, but a resume waits for
 * the server.
 * @param {readonly string[]} moves
 * @returns {string}
 */
export function shownStatus(moves) {
  if (board.hasAttribute("data-dealing")) return "ready";
  const status = board.dataset.status ?? "";
  return status === "playing" && willBePaused(moves) ? "paused" : status;
}

/**
 * @param {readonly string[]} moves
 * @returns {boolean} Whether the game will be paused once these have been applied.
 */
export function willBePaused(moves) {
  const last = moves.filter((move) => move === "pause" || move === "resume").pop();
  if (last) return last === "pause";
  return board.dataset.status === "paused" && !board.hasAttribute("data-dealing");
}

/**
 * Draws the moves that are still unanswered, in place of those drawn before.
 * @param {readonly string[]} moves
 */
export function showPending(moves) {
  const before = pending;
  pending = new Map();
  for (const [verb, row, col] of moves.map((move) => move.split(" "))) {
    const square = squareAt(Number(row), Number(col));
    if (!square) continue;
    if (verb === "chord") showChord(square);
    if (verb === "flag" && isCovered(square)) pending.set(square, "flag");
    if (verb === "unflag" && shownState(square) === "flag") pending.set(square, "covered");
    if (verb === "open" && isCovered(square)) pending.set(square, "opening");
  }
  for (const square of [...before.keys(), ...pending.keys()]) {
    setAttribute(square, "data-pending", pending.get(square) ?? null);
  }

  let left = Number(
    board.hasAttribute("data-dealing") ? board.dataset.mines : board.dataset.minesLeft,
  );
  for (const [square, state] of pending) {
    left += Number(answeredState(square) === "flag") - Number(state === "flag");
  }
  setText(minesLeft, String(left));
}

/**
 * Draws a pending chord. If the adjacent flags match the number, its other neighbours show as
 * opening.
 * @param {Square} square
 */
function showChord(square) {
  const around = neighbours(square);
  const flags = around.filter((near) => shownState(near) === "flag").length;
  if (String(flags) === shownState(square)) {
    for (const near of around.filter(isCovered)) pending.set(near, "opening");
  }
  pending.set(square, "chord");
}

/** @returns {number} How many squares wait to be opened. */
export function countOpening() {
  return [...pending.values()].filter((state) => state === "opening").length;
}

/**
 * Pushes in the square under a held pointer, or for a chord its covered neighbours.
 * @param {Square | null} square
 * @param {boolean} [isChord]
 */
export function showPress(square, isChord = false) {
  for (const released of pressed) released.removeAttribute("data-pressed");
  pressed = square ? [square, ...(isChord ? neighbours(square) : [])].filter(isCovered) : [];
  for (const pushed of pressed) pushed.setAttribute("data-pressed", "");
  document.querySelector(".face")?.toggleAttribute("data-pressed", pressed.length > 0);
}
