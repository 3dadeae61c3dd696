// The Help button and its menu.

import { byId, ignoreSecondClicks } from "../dom.js";
import { dialog } from "./dialogs.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @returns {boolean}
 */
function allowsHelp(game) {
  return !game.isRace && !game.isOver && !game.board.table.hasAttribute("data-hidden");
}

/** @param {Game} game */
function openMenu(game) {
  const showsOdds = game.board.table.dataset.showsOdds === "true";
  byId("odds", HTMLElement).hidden = showsOdds;
  byId("hide-odds", HTMLElement).hidden = !showsOdds;
  dialog("ask").showModal();
}

/**
 * Answers a key that asks for help. While the game can still set a record, it opens the menu instead.
 * @param {Game} game
 * @param {string} move A move that asks for help, such as `hint`.
 */
export function requestHelp(game, move) {
  if (!allowsHelp(game)) return;
  if (game.board.table.dataset.ranked === "true") openMenu(game);
  else game.play(move);
}

/** @param {Game} game */
export function listenForHelp(game) {
  const menu = dialog("ask");
  byId("help", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    if (allowsHelp(game)) openMenu(game);
  });
  ignoreSecondClicks(menu);
  menu.addEventListener("submit", (event) => {
    event.preventDefault();
    menu.close();
    const { submitter } = event;
    if (submitter instanceof HTMLButtonElement && submitter.value) game.play(submitter.value);
  });
}
