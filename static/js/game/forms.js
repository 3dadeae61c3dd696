// Handles the forms that leave the game: the smiley button, and those that load another page.

import { byId, setHiddenFields } from "../dom.js";
import { delivery, isAtStake, restart } from "./actions.js";
import { dialog } from "./dialogs.js";
import { lastDevice } from "./input/devices.js";
import { focusBoard } from "./input/keyboard.js";

/** @type {SubmitEvent | null} The last form that was sent while moves were waiting. */
let held = null;

export function newGame() {
  restart();
  if (lastDevice() === "keyboard") focusBoard();
}

/** @param {SubmitEvent} event */
function pressFace(event) {
  event.preventDefault();
  const question = dialog("leave");
  // Confirm first, because a tap aimed at the top row can land on the smiley.
  if (lastDevice() === "touch" && isAtStake() && !question.open) return question.showModal();
  question.close();
  newGame();
}

/**
 * Delays a form until pending moves are answered, so a new game cannot overtake a winning click.
 * @param {SubmitEvent} event
 */
async function sendInTurn(event) {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || event.defaultPrevented)
    return;
  // Only keyboard users need the next page to focus the board. For others the ring is noise.
  setHiddenFields("at", lastDevice() === "keyboard" ? "board" : "");
  if (!delivery.isBusy) return;
  event.preventDefault();
  held = event;
  await delivery.emptied();
  // A browser ignores a form that is sent during its own `submit` event.
  setTimeout(() => held === event && form.isConnected && form.requestSubmit(event.submitter));
}

/**
 * Asks before the level that is already chosen restarts a game. On a phone, tapping it looks like a
 * way to close the menu.
 * @param {Event} event
 */
function pressOwnLevel(event) {
  if (lastDevice() !== "touch" || !isAtStake()) return;
  event.preventDefault();
  dialog("leave").showModal();
}

export function listenToForms() {
  document.querySelector(".levels [aria-current]")?.addEventListener("click", pressOwnLevel);
  byId("restart", HTMLFormElement).addEventListener("submit", pressFace);
  document.addEventListener("submit", sendInTurn);
}
