// Open or Flag mode. It stays as the player left it for as long as the tab is open.

import { byId, setHiddenFields, setText } from "../dom.js";
import { message } from "../messages.js";
import { forTab } from "../storage.js";
import { board } from "./board.js";

const KEY = "mode";

const form = byId("play", HTMLFormElement);
const choices = /** @type {RadioNodeList} */ (form.elements.namedItem("mode"));

/** @returns {boolean} */
export function isFlagMode() {
  return choices.value === "flag";
}

/** On an unplayed board, shows the instructions for the current mode. */
function showWelcome() {
  const { welcome } = board.dataset;
  if (!welcome) return;
  setText(byId("status", HTMLElement), isFlagMode() ? message("status-ready-to-flag") : welcome);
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

export function keepMode() {
  restore();
  addEventListener("pageshow", restore);
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "mode") remember();
  });
  // The status is swapped in after the board.
  board.addEventListener("patched", () => requestAnimationFrame(showWelcome));
}
