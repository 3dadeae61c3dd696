// The Nudge, Hint and Odds buttons, and the confirmation before help makes a game unranked.

import { byId } from "../dom.js";
import { isOver, isRace, play } from "./actions.js";
import { board } from "./board.js";
import { dialog } from "./dialogs.js";

const question = dialog("ask");
const accept = byId("accept", HTMLButtonElement);

/** @param {string} move A move that asks for help, such as `hint`. */
export function requestHelp(move) {
  if (isRace || isOver() || board.hasAttribute("data-hidden")) return;
  if (board.dataset.ranked !== "true") return play(move);
  accept.value = move;
  question.showModal();
}

export function listenForHelp() {
  for (const button of ["nudge", "get-hint"].map((id) => byId(id, HTMLButtonElement))) {
    button.addEventListener("click", (event) => {
      event.preventDefault();
      requestHelp(button.value);
    });
  }
  byId("odds", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    if (board.dataset.showsOdds === "true") play("odds off");
    else requestHelp("odds on");
  });
  question.addEventListener("submit", (event) => {
    event.preventDefault();
    question.close();
    if (event.submitter === accept) play(accept.value);
  });
}
