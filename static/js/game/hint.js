// Moves the focus into a hint's proof when it arrives, and to its safe square when it is closed.

import { byId } from "../dom.js";

/** @import { Game } from "./game.js" */

/** The state of the history entry for a proof that covers the board. */
const IN_PROOF = "proof";

/** @param {Game} game */
export function followHints(game) {
  const { board } = game;
  const hint = byId("hint", HTMLElement);

  /** @returns {boolean} Whether a proof is shown in the board's place. */
  function coversBoard() {
    const panel = hint.querySelector(":checked ~ .proof-panel");
    return panel !== null && getComputedStyle(panel).position === "fixed";
  }

  function close() {
    const shown = hint.querySelector(".proof-shown");
    if (shown instanceof HTMLInputElement && shown.checked) shown.click();
  }

  // A proof that fills the screen looks like a page, so it has an entry in the history and Back closes it.
  function followInHistory() {
    const [isShown, hasEntry] = [coversBoard(), history.state === IN_PROOF];
    if (isShown && !hasEntry) history.pushState(IN_PROOF, "");
    else if (!isShown && hasEntry) history.back();
  }
  addEventListener("popstate", () => history.state !== IN_PROOF && coversBoard() && close());

  // The hint is swapped in after the board.
  game.addEventListener("patched", () =>
    queueMicrotask(() => {
      const [first, second] = hint.querySelectorAll("input[type=radio]");
      if (first instanceof HTMLElement && (second || coversBoard())) first.focus();
      followInHistory();
    }),
  );

  hint.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.type !== "checkbox") return;
    const safe = board.marked.find((square) => square.dataset.hint === "safe");
    const next = target.checked ? hint.querySelector("[type=radio]:checked") : safe;
    if (next instanceof HTMLElement) next.focus();
    followInHistory();
  });

  document.addEventListener("keydown", ({ key }) => key === "Escape" && close());
  // A square that cannot be seen must not be played, so reaching the board closes a proof over it.
  board.table.addEventListener("focusin", () => coversBoard() && close());
}
