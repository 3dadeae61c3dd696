// A lesson or the rules. Their boards only show something, and gain one tab stop and the arrow keys.

import { Board } from "../board/board.js";
import { startSite } from "../site.js";

startSite();
for (const table of document.querySelectorAll("table")) {
  if (table.matches(".field")) new Board(table);
}
