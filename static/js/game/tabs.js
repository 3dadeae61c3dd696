// Updates the page when the game changes elsewhere: in another tab, while the page is in the
// back/forward cache, or through moves that an earlier page left unsent.

import { delivery, isOver, isRace, pageOf, redraw } from "./actions.js";

/** @returns {boolean} Whether the page could be left with nothing lost. */
function isUntouched() {
  return delivery.outbox.isEmpty && delivery.outbox.parcel.after === 0;
}

/** Reloads a new visitor's unplayed board if they have started a game in another tab. */
async function catchUpBlank() {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  const address = reply?.headers.get("game-moves");
  if (address && address !== delivery.outbox.parcel.address && isUntouched()) location.reload();
}

function catchUp() {
  if (document.hidden) return;
  delivery.collect();
  delivery.retryNow();
  if (delivery.outbox.parcel.ticket) catchUpBlank();
  else if (!isOver()) delivery.outbox.catchUp();
  redraw();
}

export async function keepInStep() {
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  addEventListener("online", catchUp);
  // The network may be back, with the next retry not yet due.
  addEventListener("pagehide", () => delivery.retryNow());

  const started = delivery.start();
  redraw();
  const last = await started;
  if (!last) return;
  // If the moves that were left behind ended on another game, that is the one being played.
  const isElsewhere = !last.parcel.ticket && !last.viewer.isShown;
  const isHome = !location.pathname.includes("/games/");
  if (!isRace && isElsewhere && isUntouched() && (isHome || last.isNewGame)) {
    location.replace(pageOf(last.parcel.address));
  } else {
    catchUp();
  }
}
