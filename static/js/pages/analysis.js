// Edits the analysis board by mouse, touch and keys, without waiting for each answer.

import { byId, digitOrKeyName } from "../dom.js";
import { isStep, stepFrom } from "../steps.js";
import { edit, form, squares } from "./analysis-edits.js";

/** @type {Partial<Record<string, string>>} The glyph that each key sets a square to. */
const KEYS = { h: "H", Delete: "H", Backspace: "H", m: "!", s: "S", f: "F" };

const board = /** @type {HTMLElement} */ (form.querySelector(".field"));
let tabStop = squares.find((square) => square.autofocus) ?? squares[0];

/**
 * @param {EventTarget | null} target
 * @returns {HTMLInputElement | undefined}
 */
function squareOf(target) {
  return squares.find((square) => square === target);
}

/**
 * @param {HTMLInputElement} square
 * @returns {number[]}
 */
function placeOf({ name }) {
  return name.slice(1).split("c").map(Number);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const [name, square] = [digitOrKeyName(event), squareOf(event.target)];
  const glyph = /^[0-8]$/.test(name) ? name : KEYS[name];
  if (!square) return;
  if (isStep(name)) {
    const [row, col] = stepFrom(name, placeOf(square), placeOf(squares[squares.length - 1]), board);
    squares.find(({ name }) => name === `r${row}c${col}`)?.focus();
  } else if (glyph) edit(square, glyph);
  else if (name === "u" || name === "Ctrl+z") byId("undo", HTMLButtonElement).click();
  else return;
  event.preventDefault();
}

board.setAttribute("role", "grid");
for (const ruler of board.querySelectorAll(".ruler")) ruler.setAttribute("aria-hidden", "true");
for (const square of squares) square.tabIndex = square === tabStop ? 0 : -1;

board.addEventListener("keydown", pressKey);
board.addEventListener("focusin", ({ target }) => {
  tabStop.tabIndex = -1;
  tabStop = squareOf(target) ?? tabStop;
  tabStop.tabIndex = 0;
});
board.addEventListener("click", (event) => {
  const square = squareOf(event.target);
  if (!square) return;
  event.preventDefault();
  // Safari does not focus a clicked button, and the keys act on the focused square.
  square.focus({ preventScroll: true });
  edit(square, String(new FormData(form).get("tool")));
});
board.addEventListener("contextmenu", (event) => {
  const square = squareOf(event.target);
  if (!square) return;
  event.preventDefault();
  edit(square, "H");
});
board
  .querySelector("[autofocus], [data-hint=conflict], [data-hint=safe], [data-hint=guess]")
  ?.scrollIntoView({ block: "nearest", inline: "nearest" });
