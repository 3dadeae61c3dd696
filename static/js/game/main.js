// Upgrades the plain form to a desktop-style game. The page works without any of this.

import "../copy.js";
import { byId } from "../dom.js";
import { isOver, isRace, togglePause } from "./actions.js";
import { board } from "./board.js";
import { listenToForms } from "./forms.js";
import { listenForHelp } from "./help.js";
import { listenToKeyboard } from "./input/keyboard.js";
import { listenToMouse } from "./input/mouse.js";
import { listenToShortcuts } from "./input/shortcuts.js";
import { listenToTouch } from "./input/touch.js";
import { listenToMenus } from "./menus.js";
import { keepMode } from "./mode.js";
import { managePanning } from "./panning.js";
import { keepInStep } from "./tabs.js";
import { applyZoom } from "./zoom.js";

applyZoom();
document.addEventListener("settings", applyZoom);
keepMode();
managePanning();
listenToKeyboard();
listenToShortcuts();
listenToMouse();
listenToTouch();
if (!isRace) listenForHelp();
listenToMenus();
listenToForms();
keepInStep();

document.getElementById("pause")?.addEventListener("click", (event) => {
  event.preventDefault();
  togglePause();
});

byId("typed", HTMLElement).addEventListener("focusin", () => {
  byId("game", HTMLElement).toggleAttribute("data-rulers", true);
});

// Remove the error about a typed move, to make room for the result.
board.addEventListener("patched", () => {
  if (isOver()) document.getElementById("move-mistake")?.remove();
});
