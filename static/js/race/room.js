// A race room's page. It shows live updates, and opens the viewer's board when their round begins.

import { followRoom, goToRoom, strip } from "./feed.js";
import { drawBoard } from "./small-board.js";

/** The round whose board the host left for the room's controls. They are not sent back to it. */
const leftRound = strip().hasAttribute("data-racing") ? strip().dataset.round : "";
let countdown = 0;

/** Opens the racer's board without first checking the server, as their clock is running. */
const goToBoard = () => goToRoom({ isUrgent: true });

followRoom({
  boardChanged: drawBoard,
  redrawn() {
    const { phase, round, racing } = strip().dataset;
    if (racing !== undefined && round !== leftRound) goToBoard();
    clearTimeout(countdown);
    // Use a local timer, as waiting for the start event would cost a server tick and a round trip.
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
