// Makes room beside the board for help or an ending, and gives it back when a new game starts.

import { byId, ignoreSecondClicks } from "../dom.js";

/** @import { Game } from "./game.js" */

/** @param {Game} game */
export function followSide({ root }) {
  const panels = [byId("hint", HTMLElement), byId("result", HTMLElement)];
  // The room stays when a hint goes, so that the board does not move between two clicks.
  const observer = new MutationObserver(() => {
    if (panels.some((panel) => panel.hasChildNodes())) root.toggleAttribute("data-beside", true);
  });
  for (const panel of panels) observer.observe(panel, { childList: true });
  ignoreSecondClicks(panels[1]);
}
