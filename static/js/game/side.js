// Makes room beside the board for help or an ending, and gives it back when a new game starts.

import { byId, ignoreSecondClicks } from "../dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function followSide(game) {
  const [hint, result] = [byId("hint", HTMLElement), byId("result", HTMLElement)];
  const [side, viewport] = [byId("side", HTMLElement), byId("viewport", HTMLElement)];
  // The room stays when a hint goes, so that the board does not move between two clicks.
  const observer = new MutationObserver(() => {
    if (hint.hasChildNodes() || result.hasChildNodes())
      game.root.toggleAttribute("data-beside", true);
  });
  for (const panel of [hint, result]) observer.observe(panel, { childList: true });

  // On a phone the board's window takes back a hint's room. A board that is panned to its end
  // would then slide down, so that much of the room stays.
  game.addEventListener("patched", () => {
    if (game.overlay.isDealing) side.style.removeProperty("min-height");
    if (!hint.hasChildNodes() || viewport.scrollTop === 0) return;
    const below = viewport.scrollHeight - viewport.clientHeight - viewport.scrollTop;
    side.style.setProperty("min-height", `${Math.max(hint.offsetHeight - below, 0)}px`);
  });
  ignoreSecondClicks(result);
}
