// Steps through a review without reloading, and plays it at the speed of the game.

import { Board } from "../board/board.js";
import { byId, keyName, setHiddenFields, showAddress } from "../dom.js";
import { message } from "../messages.js";
import { pointerOn } from "../review/pointer.js";
import { startSite } from "../site.js";

/**
 * @typedef {[index: number, state: string, label: string, glyph: string]} Change
 *
 * @typedef {object} Frame
 * @property {number} at Milliseconds on the game's clock.
 * @property {string} caption
 * @property {string} [turned] The caption for a turned board.
 * @property {string} verdict
 * @property {Change[]} changes
 * @property {number | null} played
 * @property {[index: number, mark: string] | null} better
 */

startSite();

/** @type {Frame[]} */
const replay = JSON.parse(byId("replay", HTMLScriptElement).text);
const board = Board.within(byId("viewport", HTMLElement));
const { squares } = board;
const showPointer = pointerOn(board, JSON.parse(byId("pointer", HTMLScriptElement).text));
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
  // The proof and the odds apply only to the step that the server rendered.
  board.clearMarks();
  byId("reasons", HTMLElement).replaceChildren();
  for (const [index, state, label, value] of changes.values()) {
    board.paint(squares[index], { value, "data-state": state, "aria-label": label });
  }

  step = next;
  const { played, better, verdict } = replay[step];
  if (better) board.paint(squares[better[0]], { "data-hint": better[1] });
  if (played !== null) {
    board.paint(squares[played], { "data-played": "" });
    board.panTo(squares[played]);
  }
  caption.className = verdict;
  caption.textContent = (board.isTurned && replay[step].turned) || replay[step].caption;
  scrubber.valueAsNumber = step;
  showPointer(replay[step].at);
  why.hidden = !["needless", "wrong-flag"].includes(verdict);
  setHiddenFields("step", String(step));
  for (const link of [why, odds, byId("analyse", HTMLAnchorElement)])
    link.href = link.href.replace(/step=\d+/, `step=${step}`);
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => showAddress(why.href), ADDRESS_DELAY_MS);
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

board.panTo(board.table.querySelector("[data-played]"));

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
  board.table.closest(".stage")?.scrollIntoView();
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
