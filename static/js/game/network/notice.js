// Tells the player when their moves are not getting through.

import { byId, setText } from "../../dom.js";
import { message } from "../../messages.js";

/** @import { Failure } from "./server.js" */

const PROBE_TIMEOUT_MS = 1500;

const notice = byId("notice", HTMLElement);

/** The number of notices shown, so that a slow health check cannot overwrite a newer notice. */
let version = 0;

/** @param {string} text */
function show(text) {
  version += 1;
  setText(notice, text);
  follow();
}

/** Keeps the notice in view during pinch zoom, which can leave a fixed element off screen. */
function follow() {
  if (!visualViewport || !notice.textContent) return;
  const { offsetLeft, offsetTop, width, height, scale } = visualViewport;
  const [x, y] = [offsetLeft + width / 2, offsetTop + height];
  notice.style.cssText = `left: ${x}px; top: ${y}px; --unzoom: ${1 / scale}`;
}

visualViewport?.addEventListener("resize", follow);
visualViewport?.addEventListener("scroll", follow);

/** @returns {Promise<boolean>} */
async function isServerUp() {
  try {
    const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
    const address = byId("game", HTMLElement).dataset.health ?? "";
    return (await fetch(address, { signal, cache: "no-store" })).ok;
  } catch {
    return false;
  }
}

export function clearNotice() {
  show("");
}

/**
 * @param {Failure} failure
 * @param {{ isStored: boolean, needsSearch: boolean }} moves Whether the pending moves are in
 *   storage, and whether they make the server generate a board, which can be slow.
 */
export async function showNotice({ kind, explanation }, { isStored, needsSearch }) {
  if (kind === "refused") return show(explanation);
  if (kind === "silent" && needsSearch) {
    const before = version;
    const isSearching = await isServerUp();
    if (version !== before) return;
    if (isSearching) return show(message("notice-searching"));
  }
  const cause = explanation || message("notice-no-answer");
  show(isStored ? message("notice-waiting", { cause }) : message("notice-waiting-here", { cause }));
}
