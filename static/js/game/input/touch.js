// Touch and pen input. A move is played only on release, because until then it may become a pan.

import { byId } from "../../dom.js";
import { settings } from "../../settings.js";
import { canChord, isOver, isPaused, openOrChord, primary, toggleFlag } from "../actions.js";
import { board, squareOf } from "../board.js";
import { isFlagMode } from "../mode.js";
import { isNumber, showPress } from "../overlay.js";

/** @import { Square } from "../board.js" */

/** How far a finger may wander and still be tapping. */
const SLOP_PX = 12;
/** A touch this soon after a scroll is ignored, as it is meant to stop the scroll. */
const COASTING_MS = 80;
/** How long taps are ignored after one on a pan arrow, which vanishes at the board's edge. */
const AFTER_ARROW_MS = 600;

const ring = byId("hold-ring", HTMLElement);

/** @type {{ id: number, square: Square, x: number, y: number, timer: number } | null} */
let touch = null;
let ignoreUntil = -Infinity;
/** Whether the last touch panned. Scrolling by the page itself must not block taps. */
let wasPanning = false;

function cancel() {
  clearTimeout(touch?.timer);
  if (touch) showPress(null);
  touch = null;
  ring.hidden = true;
}

/** @param {number} milliseconds */
function ignoreFor(milliseconds) {
  ignoreUntil = Math.max(ignoreUntil, performance.now() + milliseconds);
}

/** Signals a long press. It has its own timer, as only some browsers fire `contextmenu` for it. */
function showHeld() {
  ring.setAttribute("data-held", "");
  navigator.vibrate?.(15);
}

/** @param {PointerEvent} event */
function press({ pointerType, pointerId, isPrimary, target, clientX: x, clientY: y }) {
  if (pointerType === "mouse") return;
  // A second finger anywhere makes it a pinch.
  cancel();
  if (target instanceof Element && target.matches(".more")) ignoreFor(AFTER_ARROW_MS);
  const square = squareOf(target);
  if (!square || !isPrimary || isOver() || isPaused() || performance.now() < ignoreUntil) return;
  touch = { id: pointerId, square, x, y, timer: 0 };
  showPress(square, canChord(square));
  ring.removeAttribute("data-held");
  // A slow tap on a number is still a tap.
  if (isNumber(square)) return;
  touch.timer = setTimeout(showHeld, Number(settings.hold));
  ring.style.cssText = `left: ${x}px; top: ${y}px; --hold: ${settings.hold}ms`;
  ring.hidden = false;
}

/** @param {PointerEvent} event */
function release({ pointerId }) {
  wasPanning = false;
  if (touch?.id !== pointerId) return;
  const { square } = touch;
  cancel();
  if (!ring.hasAttribute("data-held")) primary(square);
  else if (isFlagMode()) openOrChord(square);
  else toggleFlag(square);
}

export function listenToTouch() {
  document.addEventListener("pointerdown", press);
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", () => {
    wasPanning = true;
    cancel();
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (touch?.id === pointerId && Math.hypot(clientX - touch.x, clientY - touch.y) > SLOP_PX)
      cancel();
  });
  const stopForScrolling = () => {
    if (!wasPanning) return;
    ignoreFor(COASTING_MS);
    cancel();
  };
  document.addEventListener("scroll", stopForScrolling, { capture: true });
  // iOS zooms on a double tap whatever `touch-action` says, unless this is cancelled.
  board.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
