// Draws the controls around the board: the smiley, the buttons, the timer and the pause cover.

import { byId, setAttribute, setText } from "../dom.js";
import { message } from "../messages.js";
import { board } from "./board.js";
import { syncClock } from "./clock.js";
import { shownStatus, willBePaused } from "./overlay.js";
import { sound } from "./sounds.js";

const game = byId("game", HTMLElement);

/** @param {readonly string[]} pending The moves that are still unanswered. */
export function drawConsole(pending) {
  const [status, isDealing] = [shownStatus(pending), board.hasAttribute("data-dealing")];
  const isAbandoned = !isDealing && board.hasAttribute("data-abandoned");
  const hasJustEnded = status !== game.dataset.status && !isAbandoned;
  if (hasJustEnded && (status === "won" || status === "lost")) sound(status);
  setAttribute(game, "data-status", status);
  game.toggleAttribute("data-abandoned", isAbandoned);
  game.toggleAttribute("data-routine", isDealing || board.hasAttribute("data-routine"));
  game.toggleAttribute("data-dealing", isDealing);
  board.toggleAttribute("data-hidden", status === "paused" || isDealing);

  const isPausing = willBePaused(pending);
  drawTools(isPausing);
  setAttribute(byId("window", HTMLElement), "data-cover", coverText(isPausing));
  setAttribute(byId("hint", HTMLElement), "data-method", board.dataset.method ?? null);
  syncClock();
}

/** @param {boolean} isPausing */
function drawTools(isPausing) {
  const pause = document.getElementById("pause");
  // A race has none of these buttons.
  if (!pause) return;
  setAttribute(pause, "value", isPausing ? "resume" : "pause");
  setText(pause, isPausing ? message("tool-resume") : message("tool-pause"));
  setAttribute(byId("odds", HTMLElement), "aria-checked", board.dataset.showsOdds ?? "false");
}

/**
 * @param {boolean} isPausing
 * @returns {string}
 */
function coverText(isPausing) {
  if (!isPausing) return message("game-resuming");
  return board.dataset.status === "paused" ? message("game-paused") : message("game-pausing");
}
