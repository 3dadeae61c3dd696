// Screen reader announcements.

import { byId, setAttribute } from "./dom.js";

/** The number of changed squares from which the Orca screen reader drops events as a flood. */
const FLOOD_SQUARES = 5;
const [SETTLING_MS, MS_PER_SQUARE, MAX_WAIT_MS] = [250, 4, 1500];

let timer = 0;

/** @param {string} text */
export function say(text) {
  clearTimeout(timer);
  // A new node is read out even when its text is the same as the last.
  const sentence = document.createElement("span");
  sentence.textContent = text;
  byId("reading", HTMLElement).replaceChildren(sentence);
}

/**
 * Delays announcing the status after a large change, until the flood of events has passed.
 * @param {number} changed How many squares a reply has changed, before its status is swapped in.
 */
export function timeStatus(changed) {
  const status = byId("status", HTMLElement);
  const isFlood = changed >= FLOOD_SQUARES;
  clearTimeout(timer);
  // Closing a dialog makes every live region be read again, so clear the old text.
  byId("reading", HTMLElement).replaceChildren();
  setAttribute(status, "aria-live", isFlood ? "off" : null);
  const wait = Math.min(SETTLING_MS + changed * MS_PER_SQUARE, MAX_WAIT_MS);
  if (isFlood) timer = setTimeout(() => say(shownText(status)), wait);
}

/**
 * @param {HTMLElement} element
 * @returns {string} Its sentence as the screen shows it, which differs beside a turned board.
 */
function shownText(element) {
  const upright = element.querySelector("[data-turned] > span");
  const isTurned = upright && getComputedStyle(upright).display === "none";
  return (isTurned ? upright.parentElement?.dataset.turned : element.textContent) ?? "";
}
