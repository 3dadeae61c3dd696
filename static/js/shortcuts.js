// Keys that work wherever the focus is.

import { byId, keyName } from "./dom.js";
import { isOver, restart, togglePause } from "./game.js";
import { requestHint } from "./help.js";

/** @type {Partial<Record<string, () => void>>} */
const SHORTCUTS = {
  F2: restart,
  n: () => isOver() && restart(),
  h: requestHint,
  p: togglePause,
  "?": () => byId("keys", HTMLDialogElement).showModal(),
};

export function listenToShortcuts() {
  document.addEventListener("keydown", (event) => {
    const shortcut = SHORTCUTS[keyName(event)];
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input:not([type]), dialog");
    if (!shortcut || isElsewhere || event.repeat) return;
    event.preventDefault();
    shortcut();
  });
}
