// Upgrades the plain form to a desktop-style game. The page works without any of this.

import { board, squareOf } from "./board.js";
import "./copy.js";
import { byId } from "./dom.js";
import { catchUp, primary, restart, togglePause } from "./game.js";
import { listenForHelp } from "./help.js";
import { listenToKeyboard } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { showMarks, showWhereMoreIs } from "./panning.js";
import { listenToShortcuts } from "./shortcuts.js";
import { listenToTouch } from "./touch.js";

/** How long after a release its `click` may arrive. */
const CLICK_DELAY_MS = 400;

let releasedAt = -Infinity;
const expectClick = () => {
  releasedAt = performance.now();
};

showMarks();
showWhereMoreIs();
listenToKeyboard();
listenToShortcuts();
listenForHelp();
listenToMouse(expectClick);
listenToTouch(expectClick);

// A mouse or a finger has already played its square on release, so the `click` that follows is
// ignored. Any other click comes from assistive technology, and plays.
board.addEventListener("click", (event) => {
  event.preventDefault();
  const square = squareOf(event.target);
  if (square && performance.now() - releasedAt > CLICK_DELAY_MS) primary(square);
  releasedAt = -Infinity;
});

byId("restart", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  restart();
});

byId("pause", HTMLElement).addEventListener("click", (event) => {
  event.preventDefault();
  togglePause();
});

// Forms that load a new page carry Flag mode with them.
byId("play", HTMLFormElement).addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  for (const field of document.querySelectorAll("[type=hidden][name=mode]")) {
    field.setAttribute("value", target.value);
  }
});

byId("typed", HTMLFormElement).addEventListener("focusin", () => {
  byId("game", HTMLElement).toggleAttribute("data-rulers", true);
});

// The game may have moved on in another tab, or while this page waited behind Back.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) catchUp();
});
