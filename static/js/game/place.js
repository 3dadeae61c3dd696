// Chooses which part of a large board is in view: the hint, the fatal mine, or where it was left.

import { byId, hiddenFields } from "../dom.js";
import { forTab } from "../storage.js";

/** @import { Board } from "../board/board.js" */
/** @import { Game } from "./game.js" */

const KEY = "place";

/**
 * Pans to the marked squares. The one that matters most comes last, so it wins if not all fit.
 * @param {Board} board
 */
function showMarks(board) {
  if (board.table.dataset.status === "lost") {
    return board.panTo(board.table.querySelector("[data-state=exploded]"));
  }
  const marked = (/** @type {string} */ selector) =>
    board.marked.filter((square) => square.matches(selector));
  const area = marked("[data-area] > *");
  const [target] = marked("[data-start], [data-hint=safe], [data-hint=guess]");
  for (const square of [area[0], area.at(-1), target]) board.panTo(square);
}

/** @param {Game} game */
export function keepPlace(game) {
  const viewport = byId("viewport", HTMLElement);
  /** Names the game and the revision that a saved scroll position is valid for. */
  const position = () => `${game.form.action} ${new Map(hiddenFields(game.form)).get("revision")}`;

  const [savedFor, left, top] = forTab.get(KEY) ?? [];
  if (savedFor === position()) viewport.scrollTo(left, top);
  else showMarks(game.board);
  addEventListener("pagehide", () => {
    forTab.set(KEY, [position(), viewport.scrollLeft, viewport.scrollTop]);
  });
  // A hint's words are swapped in after the board, and on a phone they make the viewport smaller.
  game.addEventListener("patched", () => requestAnimationFrame(() => showMarks(game.board)));
}
