// Lessons and exercises. Their squares are plain submit buttons, and the boards add the arrow keys.

import { Board } from "../board/board.js";
import { startSite } from "../site.js";

/** The squares to show on a board that is bigger than its viewport, the most important last. */
const KEY_SQUARES = ['[data-state="1"], [data-state="2"]', "[data-played]", "[data-hint=safe]"];

startSite();
for (const table of document.querySelectorAll("table")) {
  if (table.matches(".field")) new Board(table);
}
for (const selector of KEY_SQUARES) {
  const square = document.querySelector(`#viewport :is(${selector})`);
  square?.scrollIntoView({ block: "center", inline: "center" });
}
