// Touch and pen input. A move is played only on release, because until then it may become a pan.

import { settings } from "../settings.js";

/** @import { Aim } from "./aim.js" */
/** @import { Board, Square } from "./board.js" */
/** @import { PressHandler } from "./presses.js" */

/** How far a finger may wander and still be tapping. */
const SLOP_PX = 12;
/** A touch this soon after a scroll is ignored, as it is meant to stop the scroll. */
const COASTING_MS = 80;
/** The bit of a pen's side button in `PointerEvent.buttons`. */
const SIDE_BUTTON = 0b10;

/**
 * @typedef {object} Finger
 * @property {Square | null} square The square that lifting the finger plays.
 * @property {number} x
 * @property {number} y
 * @property {number} timer
 * @property {boolean} isHeld Whether it has rested long enough to be a long press.
 */

/**
 * @param {Board} board
 * @param {Aim} aim
 * @param {PressHandler} handler
 */
export function listenToTouch(board, aim, handler) {
  const ring = Object.assign(document.createElement("div"), { id: "hold-ring", hidden: true });
  document.body.append(ring);
  /** @type {Map<number, Finger>} The fingers that are down and have not moved, by pointer id. */
  const fingers = new Map();
  let ignoreUntil = -Infinity;
  /** Whether the last touch panned. Scrolling by the page itself must not block taps. */
  let wasPanning = false;

  /** @param {number} id */
  function forget(id) {
    clearTimeout(fingers.get(id)?.timer);
    if (fingers.delete(id)) handler.preview?.(null);
    ring.hidden = true;
  }

  /** Once any finger moves, they are all part of a pan or a pinch. */
  function cancel() {
    for (const id of fingers.keys()) forget(id);
  }

  /**
   * Signals a long press. It has its own timer, as only some browsers fire `contextmenu` for it.
   * @param {Finger} finger
   */
  function showHeld(finger) {
    finger.isHeld = true;
    ring.setAttribute("data-held", "");
    navigator.vibrate?.(15);
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const { pointerType, pointerId, isPrimary, buttons, clientX: x, clientY: y } = event;
    if (pointerType === "mouse") return;
    // A finger that is down but not listed has moved, so this one is joining a pinch.
    const isPinch = !isPrimary && fingers.size === 0;
    const isIgnored = isPinch || handler.isLocked?.() || performance.now() < ignoreUntil;
    const square = isIgnored ? null : aim.squareOf(event);
    if (square && pointerType === "pen" && buttons & SIDE_BUTTON) return handler.secondary(square);

    const finger = { square, x, y, timer: 0, isHeld: false };
    fingers.set(pointerId, finger);
    if (!square) return;
    handler.preview?.(square, "tap");
    ring.removeAttribute("data-held");
    if (handler.canHold?.(square) === false) return;
    finger.timer = setTimeout(showHeld, Number(settings.hold), finger);
    ring.style.cssText = `left: ${x}px; top: ${y}px; --hold: ${settings.hold}ms`;
    ring.hidden = false;
  }

  /** @param {PointerEvent} event */
  function release({ pointerId }) {
    wasPanning = false;
    const { square, isHeld } = fingers.get(pointerId) ?? {};
    forget(pointerId);
    if (square && isHeld) handler.hold(square);
    else if (square) handler.primary(square);
  }

  function stopForScrolling() {
    if (!wasPanning) return;
    ignoreUntil = performance.now() + COASTING_MS;
    cancel();
  }

  document.addEventListener("pointerdown", press);
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", () => {
    wasPanning = true;
    cancel();
  });
  document.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    const finger = fingers.get(pointerId);
    if (finger && Math.hypot(clientX - finger.x, clientY - finger.y) > SLOP_PX) cancel();
  });
  document.addEventListener("scroll", stopForScrolling, { capture: true });
  // iOS zooms on a double tap whatever `touch-action` says, unless this is cancelled.
  board.table.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());
}
