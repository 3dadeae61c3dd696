// The Hint and Odds controls, and the question that keeps a slip from costing a record.

import { board } from "./board.js";
import { byId } from "./dom.js";
import { isOver, play } from "./game.js";

const dialog = byId("ask", HTMLDialogElement);
const accept = byId("accept", HTMLButtonElement);

/** @param {"hint" | "odds on"} verb */
function request(verb) {
  if (isOver() || board.hasAttribute("data-hidden")) return;
  if (board.dataset.ranked !== "true") return play({ verb });
  accept.value = verb;
  dialog.close();
  dialog.showModal();
}

export function requestHint() {
  request("hint");
}

export function listenForHelp() {
  byId("get-hint", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    requestHint();
  });
  byId("odds", HTMLElement).addEventListener("click", (event) => {
    event.preventDefault();
    if (board.dataset.showsOdds === "true") play({ verb: "odds off" });
    else request("odds on");
  });
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    if (event.submitter === accept) play({ verb: accept.value === "hint" ? "hint" : "odds on" });
  });
}
