// Keys that work wherever the focus is.

import { digitOrKeyName, isTyping, keyName } from "../dom.js";
import { dialog } from "./dialogs.js";
import { requestHelp } from "./help.js";
import { zoom } from "./zoom.js";

/** @import { Game } from "./game.js" */

/** @type {Partial<Record<string, 1 | -1 | 0>>} These repeat while held. `=` is `+` without Shift. */
const ZOOMS = { "+": 1, "=": 1, "-": -1, 0: 0 };

/**
 * @param {Game} game
 * @param {() => void} restart
 */
export function listenToShortcuts(game, restart) {
  /** @type {Partial<Record<string, () => void>>} */
  const shortcuts = {
    F2: restart,
    n: () => game.isOver && restart(),
    u: () => requestHelp(game, "nudge"),
    h: () => requestHelp(game, "hint"),
    p: () => game.togglePause(),
    "?": () => dialog("keys").showModal(),
  };
  document.addEventListener("keydown", (event) => {
    const shortcut = shortcuts[keyName(event)];
    const direction = ZOOMS[keyName(event)] ?? ZOOMS[digitOrKeyName(event)];
    if (isTyping(event) || (!shortcut && direction === undefined)) return;
    event.preventDefault();
    if (direction !== undefined) zoom(game, direction);
    else if (!event.repeat) shortcut?.();
  });
}
