// Handles the forms that leave the game: the smiley button, and those that load another page.

import { lastDevice } from "../board/devices.js";
import { byId, setHiddenFields } from "../dom.js";
import { dialog } from "./dialogs.js";

/** @import { Game } from "./game.js" */
/** @import { Keyboard } from "./keyboard.js" */

/**
 * A daily board's page names that board, so a new game needs a new page.
 * @param {Game} game
 * @returns {boolean}
 */
function isDaily({ root }) {
  return root.hasAttribute("data-daily");
}

/**
 * @param {Game} game
 * @param {Keyboard} keyboard
 */
export function newGame(game, keyboard) {
  if (isDaily(game)) return byId("restart", HTMLFormElement).requestSubmit();
  game.restart();
  // On a phone, the ending may have been read far below the board.
  scrollTo(0, 0);
  if (lastDevice() === "keyboard") keyboard.focusBoard();
}

/**
 * @param {Game} game
 * @param {() => void} restart
 */
export function listenToForms(game, restart) {
  const question = dialog("leave");
  /** @type {SubmitEvent | null} The last form that was sent while moves were waiting. */
  let held = null;

  // On a phone, tapping the level that is already chosen looks like a way to close the menu.
  document.querySelector(".levels [aria-current]")?.addEventListener("click", (event) => {
    if (lastDevice() !== "touch" || !game.isAtStake) return;
    event.preventDefault();
    question.showModal();
  });

  byId("restart", HTMLFormElement).addEventListener("submit", (event) => {
    if (isDaily(game)) return;
    event.preventDefault();
    // Confirm first, because a tap aimed at the top row can land on the smiley.
    if (lastDevice() === "touch" && game.isAtStake && !question.open) return question.showModal();
    question.close();
    restart();
  });

  // A form waits until pending moves are answered, so a new game cannot overtake a winning click.
  document.addEventListener("submit", async (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== "post") return;
    if (event.defaultPrevented) return;
    // Only keyboard users need the next page to focus the board. For others the ring is noise.
    setHiddenFields("at", lastDevice() === "keyboard" ? "board" : "");
    if (!game.delivery.isBusy) return;
    event.preventDefault();
    held = event;
    await game.delivery.emptied();
    // A browser ignores a form that is sent during its own `submit` event.
    setTimeout(() => held === event && form.isConnected && form.requestSubmit(event.submitter));
  });
}
