// Edits the analysis board by mouse, touch and keys, without waiting for each answer.

import { Edits } from "../analysis/edits.js";
import { restoreFromHistory } from "../analysis/history.js";
import { Board } from "../board/board.js";
import { listenToPresses } from "../board/presses.js";
import { byId, digitOrKeyName } from "../dom.js";
import { startSite } from "../site.js";

/** @import { Square } from "../board/board.js" */

/** @type {Partial<Record<string, string>>} The glyph that each key sets a square to. */
const KEYS = { h: "H", Delete: "H", Backspace: "H", m: "!", s: "S", f: "F" };

startSite();
const form = byId("editor", HTMLFormElement);
const board = Board.within(form);
const edits = new Edits(form, board);
restoreFromHistory(form);

/** @param {Square} square */
const cover = (square) => edits.set(square, "H");

listenToPresses(board, {
  primary(square) {
    // Safari does not focus a clicked button, and the keys act on the focused square.
    square.focus({ preventScroll: true });
    edits.set(square, String(new FormData(form).get("tool")));
  },
  secondary: cover,
  hold: cover,
});

board.table.addEventListener("keydown", (event) => {
  const [name, square] = [digitOrKeyName(event), board.squareOf(event.target)];
  const glyph = /^[0-8]$/.test(name) ? name : KEYS[name];
  if (square && glyph) edits.set(square, glyph);
  else if (name === "u" || name === "Ctrl+z") edits.undo();
  else return;
  event.preventDefault();
});

byId("undo", HTMLButtonElement).addEventListener("click", (event) => {
  event.preventDefault();
  edits.undo();
});

board.panTo(
  form.querySelector("[autofocus], [data-hint=conflict], [data-hint=safe], [data-hint=guess]"),
);
