// Steps through a review without reloading, and plays it at the speed of the game.

import { byId, keyName, setAttribute, setHiddenFields, setText, showAddress } from "../dom.js";
import { message } from "../messages.js";
import { showPointer } from "./review-pointer.js";

/**
 * @typedef {[index: number, state: string, label: string, glyph: string]} Change
 *
 * @typedef {object} Frame
 * @property {number} at Milliseconds on the game's clock.
 * @property {string} caption
 * @property {string} verdict
 * @property {Change[]} changes
 * @property {number | null} played
 * @property {[index: number, mark: string] | null} better
 */

/** @type {Frame[]} */
const replay = JSON.parse(byId("replay", HTMLScriptElement).text);
const squares = [...document.querySelectorAll("#viewport [data-state]")];
const scrubber = byId("scrubber", HTMLInputElement);
const playback = byId("playback", HTMLButtonElement);
const caption = byId("caption", HTMLElement);
const speed = byId("speed", HTMLSelectElement);
const why = byId("why", HTMLAnchorElement);
// The link is empty in the markup, because a text browser would show it even while it is hidden.
why.textContent = message("review-why");
const odds = byId("review-odds", HTMLAnchorElement);
const ADDRESS_DELAY_MS = 200;
const LAST = replay.length - 1;

let step = scrubber.valueAsNumber;
let animation = 0;
let addressTimer = 0;

/** @param {number} target */
function show(target) {
  const next = Math.min(Math.max(target, 0), LAST);
  /** @type {Map<number, Change>} */
  const changes = new Map();
  // Going back covers what the later frames changed, and draws the earlier ones again.
  for (const [index] of replay.slice(next + 1, step + 1).flatMap((frame) => frame.changes)) {
    changes.set(index, [index, "covered", message("reading-covered"), "#"]);
  }
  for (const frame of replay.slice(next < step ? 0 : step, next + 1)) {
    for (const change of frame.changes) changes.set(change[0], change);
  }
  for (const [index, state, label, glyph] of changes.values()) {
    setAttribute(squares[index], "data-state", state);
    setAttribute(squares[index], "aria-label", label);
    setText(squares[index], glyph);
  }

  for (const square of document.querySelectorAll("[data-played], [data-hint]")) {
    for (const name of ["data-played", "data-hint", "title"]) square.removeAttribute(name);
  }
  step = next;
  const { played, better, verdict } = replay[step];
  if (better) squares[better[0]].setAttribute("data-hint", better[1]);
  if (played !== null) {
    squares[played].setAttribute("data-played", "");
    squares[played].scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  caption.className = verdict;
  setText(caption, replay[step].caption);
  scrubber.valueAsNumber = step;
  showPointer(replay[step].at);
  leaveServedStep();
  why.hidden = !["needless", "wrong-flag"].includes(verdict);
  setHiddenFields("step", String(step));
  for (const link of [why, odds, byId("analyse", HTMLAnchorElement)])
    link.href = link.href.replace(/step=\d+/, `step=${step}`);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showAddress(why.href), ADDRESS_DELAY_MS);
}

/** Removes the proof and the odds, which apply only to the step that the server rendered. */
function leaveServedStep() {
  for (const piece of document.querySelectorAll("#viewport i, #proof > *")) piece.remove();
  for (const cell of document.querySelectorAll("[data-odds]")) {
    for (const name of cell.getAttributeNames()) cell.removeAttribute(name);
    cell.firstElementChild?.removeAttribute("title");
  }
}

function stop() {
  cancelAnimationFrame(animation);
  animation = 0;
  playback.textContent = message("review-play");
  caption.removeAttribute("aria-live");
}

function play() {
  if (step === LAST) show(0);
  let [time, drawnAt] = [replay[step].at, performance.now()];
  const advance = () => {
    const now = performance.now();
    [time, drawnAt] = [time + (now - drawnAt) * Number(speed.value), now];
    let due = step;
    while (due < LAST && replay[due + 1].at <= time) due++;
    if (due !== step) show(due);
    showPointer(time);
    if (step === LAST) stop();
    else animation = requestAnimationFrame(advance);
  };
  playback.textContent = message("review-pause");
  // Several moves a second cannot be read out.
  caption.setAttribute("aria-live", "off");
  advance();
}

/** @param {number} target */
function jump(target) {
  stop();
  show(target);
}

document.querySelector("[data-played]")?.scrollIntoView({ block: "nearest", inline: "nearest" });

playback.addEventListener("click", () => (animation ? stop() : play()));
scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));

document.addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a[href*='?step=']") : null;
  // Only the server can compute a step's proof or odds.
  const needsServer = link === why || link === odds || odds.hasAttribute("aria-current");
  if (!link || needsServer || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const linked = new URL(link.getAttribute("href") ?? "", location.href).searchParams.get("step");
  jump({ back: step - 1, next: step + 1 }[link.id] ?? Number(linked));
  if (link.closest(".transport")) return;
  scrubber.focus({ preventScroll: true });
  byId("game", HTMLElement).scrollIntoView();
});

document.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[keyName(event)];
  if (
    !direction ||
    (event.target instanceof Element && event.target.closest("input, select, #viewport"))
  )
    return;
  event.preventDefault();
  jump(step + direction);
});
