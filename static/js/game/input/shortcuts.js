// Keys that work wherever the focus is.

import { digitOrKeyName, keyName } from "../../dom.js";
import { isOver, togglePause } from "../actions.js";
import { dialog } from "../dialogs.js";
import { newGame } from "../forms.js";
import { requestHelp } from "../help.js";
import { zoom } from "../zoom.js";

/** @type {Partial<Record<string, () => void>>} */
const SHORTCUTS = {
  F2: newGame,
  n: () => isOver() && newGame(),
  u: () => requestHelp("nudge"),
  h: () => requestHelp("hint"),
  p: togglePause,
  "?": () => dialog("keys").showModal(),
};

/** @type {Partial<Record<string, 1 | -1 | 0>>} These repeat while held. `=` is `+` without Shift. */
const ZOOMS = { "+": 1, "=": 1, "-": -1, 0: 0 };

export function listenToShortcuts() {
  document.addEventListener("keydown", (event) => {
    const shortcut = SHORTCUTS[keyName(event)];
    const direction = ZOOMS[keyName(event)] ?? ZOOMS[digitOrKeyName(event)];
    const isElsewhere =
      event.target instanceof Element && event.target.closest("input:not([type]), dialog");
    if (isElsewhere || (!shortcut && direction === undefined)) return;
    event.preventDefault();
    if (direction !== undefined) zoom(direction);
    else if (!event.repeat) shortcut?.();
  });
}
