// Screen reader announcements.

import { byId, setAttribute } from "../dom.js";

/** The number of changed squares from which the Orca screen reader drops events as a flood. */
const FLOOD_SQUARES = 5;
const [SETTLING_MS, MS_PER_SQUARE, MAX_WAIT_MS] = [250, 4, 1500];

const status = byId("status", HTMLElement);
const reading = byId("reading", HTMLElement);
let timer = 0;

/** @param {string} text */
export function say(text) {
  clearTimeout(timer);
  // A new node is read out even when its text is the same as the last.
  const sentence = document.createElement("span");
  sentence.textContent = text;
  reading.replaceChildren(sentence);
}

/**
 * Delays announcing the status after a large change, until the flood of events has passed.
 * @param {number} changed How many squares a reply has changed, before its status is swapped in.
 */
export function timeStatus(changed) {
  const isFlood = changed >= FLOOD_SQUARES;
  clearTimeout(timer);
  // Closing a dialog makes every live region be read again, so clear the old text.
  reading.replaceChildren();
  setAttribute(status, "aria-live", isFlood ? "off" : null);
  const wait = Math.min(SETTLING_MS + changed * MS_PER_SQUARE, MAX_WAIT_MS);
  if (isFlood) timer = setTimeout(() => say(status.textContent ?? ""), wait);
}
