// A racer's own page: their rivals' progress, and the way back to the room when they are done.

import { startGame } from "../game/start.js";
import { followRoom, goToRoom, strip } from "../race/feed.js";
import { startSite } from "../site.js";

/** The delay before returning to the room, so that the player sees how the game ended. */
const LINGER_MS = 2000;

startSite();
const { delivery } = startGame();
const { round, racing } = strip().dataset;
let isLeaving = false;

/** If the list of racers overflows, moves the viewer and the leaders to its front. */
function showLeaders() {
  const list = strip().querySelector("ol");
  if (!list || (list.scrollWidth <= list.clientWidth && list.scrollHeight <= list.clientHeight))
    return;
  for (const racer of list.querySelectorAll("li")) {
    racer.style.order = String(
      racer.hasAttribute("aria-current") ? -101 : -Number(racer.dataset.progress),
    );
  }
}

followRoom({
  progressed: showLeaders,
  redrawn() {
    showLeaders();
    const now = strip().dataset;
    // A player who opened an already finished board is not sent away.
    const isDone = racing !== undefined && now.racing === undefined;
    if (isLeaving || !(isDone || now.round !== round || now.phase !== "racing")) return;
    isLeaving = true;
    // Moves that are still on their way must arrive first, to be counted or reported as late.
    const delay = now.round === round ? LINGER_MS : 0;
    delivery.emptied().then(() => setTimeout(() => goToRoom({ isUrgent: false }), delay));
  },
});
