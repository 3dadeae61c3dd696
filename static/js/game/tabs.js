// Updates the page when the game changes elsewhere: in another tab, while the page is in the
// back/forward cache, or through moves that an earlier page left unsent.

import { pageOf } from "./game.js";

/** @import { Game } from "./game.js" */
/** @import { Delivery } from "./network/delivery.js" */

/**
 * @param {Delivery} delivery
 * @returns {boolean} Whether the page could be left with nothing lost.
 */
function isUntouched({ outbox }) {
  return outbox.isEmpty && outbox.parcel.after === 0;
}

/**
 * Reloads a new visitor's unplayed board if they have started a game in another tab.
 * @param {Delivery} delivery
 */
async function catchUpBlank(delivery) {
  const reply = await fetch(location.href, { method: "HEAD" }).catch(() => null);
  const address = reply?.headers.get("game-moves");
  if (address && address !== delivery.outbox.parcel.address && isUntouched(delivery))
    location.reload();
}

/** @param {Game} game */
export async function keepInStep(game) {
  const { delivery, isRace } = game;

  function catchUp() {
    if (document.hidden) return;
    delivery.collect();
    delivery.retryNow();
    if (delivery.outbox.parcel.ticket) catchUpBlank(delivery);
    else if (!game.isOver) delivery.outbox.catchUp();
    game.redraw();
  }

  document.addEventListener("visibilitychange", catchUp);
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  addEventListener("online", catchUp);
  // The network may be back, with the next retry not yet due.
  addEventListener("pagehide", () => delivery.retryNow());

  const started = delivery.start();
  game.redraw();
  const last = await started;
  if (!last) return;
  // If the moves that were left behind ended on another game, that is the one being played.
  const isElsewhere = !last.parcel.ticket && !last.viewer.isShown;
  const isHome = !location.pathname.includes("/games/");
  if (!isRace && isElsewhere && isUntouched(delivery) && (isHome || last.isNewGame)) {
    location.replace(pageOf(last.parcel.address));
  } else {
    catchUp();
  }
}
