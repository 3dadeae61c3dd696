// Open or Flag mode. It stays as the player left it for as long as the tab is open.

import { byId, setHiddenFields, setText } from "../dom.js";
import { message } from "../messages.js";
import { forTab } from "../storage.js";

/** @import { Game } from "./game.js" */

const KEY = "mode";

/** @returns {boolean} */
export function isFlagMode() {
  return byId("flag-mode", HTMLInputElement).checked;
}

/** @param {Game} game */
export function keepMode(game) {
  const choices = /** @type {RadioNodeList} */ (game.form.elements.namedItem("mode"));

  /** On an unplayed board, shows the instructions for the current mode. */
  function showWelcome() {
    const [{ welcome }, status] = [game.board.table.dataset, byId("status", HTMLElement)];
    if (welcome && isFlagMode()) setText(status, message("status-ready-to-flag"));
    else if (welcome && status.innerHTML !== welcome) status.innerHTML = welcome;
  }

  function remember() {
    forTab.set(KEY, choices.value);
    setHiddenFields("mode", choices.value);
    showWelcome();
  }

  function restore() {
    const shown = choices.value;
    choices.value = forTab.get(KEY) ?? shown;
    if (choices.value !== shown || isFlagMode()) remember();
  }

  restore();
  addEventListener("pageshow", restore);
  game.form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "mode") remember();
  });
  // The status is swapped in after the board.
  game.addEventListener("patched", () => queueMicrotask(showWelcome));
}
