// Fingers and pens. A hold is timed here, because only some browsers fire `contextmenu` for one.

import { board, squareOf } from "./board.js";
import { byId } from "./dom.js";
import { canChord, isFlagMode, isOver, openOrChord, primary, toggleFlag } from "./game.js";
import { isNumber, showPress } from "./overlay.js";

/** @import { Square } from "./board.js" */

const HOLD_MS = Number(byId("game", HTMLElement).dataset.holdMs);
/** How far a finger may wander and still be tapping. */
const SLOP_PX = 12;
/** A touch this soon after scrolling is there to stop the scrolling. */
const COASTING_MS = 80;

/** @type {{ id: number, square: Square, x: number, y: number, timer: number } | null} */
let touch = null;
const ring = byId("hold-ring", HTMLElement);
let scrolledAt = -Infinity;

function cancel() {
  clearTimeout(touch?.timer);
  if (touch) showPress(null);
  touch = null;
  ring.hidden = true;
}

/** @param {PointerEvent} event */
function showRing({ clientX, clientY }) {
  ring.style.cssText = `left: ${clientX}px; top: ${clientY}px; --hold: ${HOLD_MS}ms`;
  ring.removeAttribute("data-held");
  ring.hidden = false;
}

/** @param {Square} square */
function hold(square) {
  // A slow tap on a number is still a tap.
  if (isNumber(square)) return;
  cancel();
  ring.setAttribute("data-held", "");
  ring.hidden = false;
  navigator.vibrate?.(15);
  if (isFlagMode()) openOrChord(square);
  else toggleFlag(square);
}

/** @param {() => void} expectClick Called when a release may be echoed by a `click`. */
export function listenToTouch(expectClick) {
  document.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "mouse") return;
    // A second finger anywhere makes it a pinch.
    cancel();
    const square = squareOf(event.target);
    if (!square) return;
    // This stops the browser from playing the touch again as mouse events.
    event.preventDefault();
    if (!event.isPrimary || isOver() || performance.now() - scrolledAt < COASTING_MS) return;
    const timer = setTimeout(hold, HOLD_MS, square);
    touch = { id: event.pointerId, square, x: event.clientX, y: event.clientY, timer };
    showPress(square, canChord(square));
    if (!isNumber(square)) showRing(event);
  });

  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (touch?.id === pointerId && Math.hypot(clientX - touch.x, clientY - touch.y) > SLOP_PX)
      cancel();
  });

  board.addEventListener("pointerup", (event) => {
    if (event.pointerType === "mouse") return;
    expectClick();
    const tapped = touch?.id === event.pointerId ? touch.square : null;
    cancel();
    if (tapped) primary(tapped);
  });

  document.addEventListener("pointercancel", cancel);
  document.addEventListener(
    "scroll",
    () => {
      scrolledAt = performance.now();
      cancel();
    },
    { capture: true },
  );
}
