// Upgrades the game's plain form to a desktop-style game. The page works without any of this.

import { managePanning } from "../board/panning.js";
import { listenToPresses } from "../board/presses.js";
import { byId, isTyping } from "../dom.js";
import { insertDialogs } from "./dialogs.js";
import { listenToForms, newGame } from "./forms.js";
import { Game } from "./game.js";
import { listenForHelp } from "./help.js";
import { followHints } from "./hint.js";
import { Keyboard } from "./keyboard.js";
import { listenToMenus } from "./menus.js";
import { keepMode } from "./mode.js";
import { keepPlace } from "./place.js";
import { pressHandler } from "./presses.js";
import { listenToShortcuts } from "./shortcuts.js";
import { followSide } from "./side.js";
import { keepInStep } from "./tabs.js";
import { keepZoom } from "./zoom.js";

/** @returns {Game} */
export function startGame() {
  insertDialogs();
  const game = new Game(byId("game", HTMLElement));
  const handler = pressHandler(game);
  const keyboard = new Keyboard(game, handler);
  const restart = () => newGame(game, keyboard);

  keepZoom(game);
  keepMode(game);
  managePanning(game.board);
  keepPlace(game);
  listenToPresses(game.board, handler);
  listenToShortcuts(game, restart);
  if (!game.isRace) listenForHelp(game);
  followHints(game);
  followSide(game);
  listenToMenus();
  listenToForms(game, restart);
  keepInStep(game);

  document.getElementById("pause")?.addEventListener("click", (event) => {
    event.preventDefault();
    // The second half of a double click would undo the first.
    if (event.detail < 2) game.togglePause();
  });
  for (const box of game.root.querySelectorAll(".typed")) {
    box.addEventListener("focusin", () => game.root.toggleAttribute("data-rulers", true));
  }
  // A right click that just misses the board must not open the browser's menu over it.
  game.root.querySelector(".console")?.addEventListener("contextmenu", (event) => {
    if (!isTyping(event)) event.preventDefault();
  });
  // The error about a typed move is out of date once another move has been played.
  game.addEventListener("patched", () => document.getElementById("move-mistake")?.remove());
  return game;
}
