// A running sprint: it draws each new puzzle as htmx brings it, and counts the time down.

import { onPatch } from "../board/patch.js";
import { byId, onHtmx, setText } from "../dom.js";
import { message } from "../messages.js";

/** @import { Board } from "../board/board.js" */

const TICK_MS = 200;

/**
 * @param {HTMLFormElement} form
 * @param {Board} board
 * @param {() => void} onNewPuzzle
 */
export function runSprint(form, board, onNewPuzzle) {
  onPatch((table) => {
    board.copy(table.querySelectorAll("input"));
    onNewPuzzle();
  });
  // An answer names its question, so pressing again after a failure cannot count twice.
  onHtmx(form, "finally:request", ({ response }) => {
    const isAnswered = response?.status === 200;
    setText(byId("unsent", HTMLElement), isAnswered ? "" : message("sprint-unsent"));
  });

  const clock = byId("time-left", HTMLElement);
  const endsAt = Date.now() + Number(clock.dataset.left);
  const ticking = setInterval(() => {
    const seconds = Math.max(Math.ceil((endsAt - Date.now()) / 1000), 0);
    setText(clock, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    if (seconds > 0) return;
    clearInterval(ticking);
    location.reload();
  }, TICK_MS);
}
