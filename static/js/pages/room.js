// A race room's page. It shows live updates, and opens the viewer's board when their round begins.

import { followRoom, goToRoom, strip } from "../race/feed.js";
import { drawRival } from "../race/rivals.js";
import { startSite } from "../site.js";

/** The round whose board the host left for the room's controls. They are not sent back to it. */
const leftRound = strip().hasAttribute("data-racing") ? strip().dataset.round : "";
let countdown = 0;

/** Opens the racer's board without first checking the server, as their clock is running. */
const goToBoard = () => goToRoom({ isUrgent: true });

startSite();
followRoom({
  boardChanged: drawRival,
  redrawn() {
    const { phase, round, racing } = strip().dataset;
    if (racing !== undefined && round !== leftRound) goToBoard();
    clearTimeout(countdown);
    // Use a local timer, as waiting for the start event would cost a server tick and a round trip.
    if (phase === "countdown" && document.querySelector("[data-racer][aria-current]")) {
      const left = Number(document.getElementById("left")?.dataset.ms);
      countdown = setTimeout(goToBoard, left);
    }
    for (const text of document.querySelectorAll(".rival pre")) {
      const racer = text.closest("[data-racer]");
      if (racer) drawRival(racer, text.textContent?.replace(/\s/g, "") ?? "");
    }
  },
});
