// A room's page: it follows the room, and gives way to the viewer's board when their round begins.

import { followRoom, goToRoom, strip } from "./feed.js";
import { drawBoard } from "./small-board.js";

/** A host who has left their board for the controls is not sent back to it. */
const leftRound = strip().hasAttribute("data-racing") ? strip().dataset.round : "";
let countdown = 0;

/** The racer's clock is running, so this spares them a round trip. */
const goToBoard = () => goToRoom({ isUrgent: true });

followRoom({
  boardChanged: drawBoard,
  redrawn() {
    const { phase, round, racing } = strip().dataset;
    if (racing !== undefined && round !== leftRound) goToBoard();
    clearTimeout(countdown);
    // Waiting to be told of the start would cost a tick and a round trip.
    if (phase === "countdown" && document.querySelector("[data-racer][aria-current]")) {
      const left = Number(document.getElementById("left")?.dataset.ms);
      countdown = setTimeout(goToBoard, left);
    }
    for (const text of document.querySelectorAll("[data-racer] pre")) {
      if (text.parentElement)
        drawBoard(text.parentElement, text.textContent?.replace(/\s/g, "") ?? "");
    }
  },
});
