// A racer's own page: their rivals' progress, and the way back to the room when they are done.

import { delivery } from "../game/actions.js";
import { followRoom, goToRoom, strip } from "./feed.js";

/** Long enough to see how the game ended. */
const LINGER_MS = 2000;

const { round, racing } = strip().dataset;
let isLeaving = false;

/** Where not everyone fits, the viewer and the leaders are the ones to see. */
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
    // Whoever came to look at a board that was finished already may stay.
    const isDone = racing !== undefined && now.racing === undefined;
    if (isLeaving || !(isDone || now.round !== round || now.phase !== "racing")) return;
    isLeaving = true;
    // Moves that are still on their way must arrive first, to be counted or reported as late.
    const delay = now.round === round ? LINGER_MS : 0;
    delivery.emptied().then(() => setTimeout(() => goToRoom({ isUrgent: false }), delay));
  },
});
