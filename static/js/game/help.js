// The Nudge, Hint and Odds buttons, and the confirmation before help makes a game unranked.

import { byId } from "../dom.js";
import { dialog } from "./dialogs.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {string} move A move that asks for help, such as `hint`.
 */
export function requestHelp(game, move) {
  const { table } = game.board;
  if (game.isRace || game.isOver || table.hasAttribute("data-hidden")) return;
  if (table.dataset.ranked !== "true") return game.play(move);
  byId("accept", HTMLButtonElement).value = move;
  dialog("ask").showModal();
}

/** @param {Game} game */
export function listenForHelp(game) {
  const [question, accept] = [dialog("ask"), byId("accept", HTMLButtonElement)];
  for (const button of ["nudge", "get-hint"].map((id) => byId(id, HTMLButtonElement))) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      requestHelp(game, button.value);
    });
  }
  byId("odds", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    if (game.board.table.dataset.showsOdds === "true") game.play("odds off");
    else requestHelp(game, "odds on");
  });
  question.addEventListener("submit", (event) => {
    event.preventDefault();
    question.close();
    if (event.submitter === accept) game.play(accept.value);
  });
}
