// Steps through a review without reloading, and plays it at the speed of the game.

import { Board } from "../board/board.js";
import { byId, keyName, setHiddenFields, showAddress } from "../dom.js";
import { message } from "../messages.js";
import { Coaching } from "../review/coaching.js";
import { pointerOn } from "../review/pointer.js";
import { Replay } from "../review/replay.js";
import { startSite } from "../site.js";

/** How long a step must stay before its proof is fetched and the address is changed. */
const SETTLE_MS = 150;

startSite();

const dataIn = (/** @type {string} */ id) => JSON.parse(byId(id, HTMLScriptElement).text);
const board = Board.within(byId("viewport", HTMLElement));
const scrubber = byId("scrubber", HTMLInputElement);
const playback = byId("playback", HTMLButtonElement);
const caption = byId("caption", HTMLElement);
const speed = byId("speed", HTMLSelectElement);
const replay = new Replay(board, dataIn("replay"), Number(scrubber.defaultValue));
const coaching = new Coaching(board);
const showPointer = pointerOn(board, dataIn("pointer"));
/** The link to the view that is shown. It always holds the step that is shown. */
const here = /** @type {HTMLAnchorElement} */ (document.querySelector("#views [aria-current]"));

let animation = 0;
let settling = 0;

/**
 * @param {Element | null} link
 * @param {number} step
 */
function pointAt(link, step) {
  if (!(link instanceof HTMLAnchorElement)) return;
  const address = new URL(link.href);
  if (step < replay.end) address.searchParams.set("step", String(Math.max(step, 1)));
  else address.searchParams.delete("step");
  link.href = address.href;
}

/**
 * Shows a step on the board, in the caption and in every control.
 * @param {number} target
 */
function show(target) {
  clearTimeout(settling);
  coaching.clear();
  replay.show(target);
  const { number, step } = replay;
  caption.className = step.verdict;
  caption.textContent = (board.isTurned && step.turned) || step.caption;
  scrubber.valueAsNumber = number;
  showPointer(step.at);
  byId("reviewing", HTMLElement).toggleAttribute("data-finished", number === replay.end);
  setHiddenFields("step", String(number));
  document
    .querySelector("#from-here [type=submit]")
    ?.toggleAttribute("disabled", number === replay.end);
  for (const link of document.querySelectorAll("[data-follows-step], #analyse"))
    pointAt(link, number);
  pointAt(byId("back", HTMLElement), number - 1);
  pointAt(byId("next", HTMLElement), number + 1);
}

/** @param {number} target The step to stop playing at. */
function jump(target) {
  cancelAnimationFrame(animation);
  animation = 0;
  playback.textContent = message("review-play");
  caption.removeAttribute("aria-live");
  show(target);
  settling = setTimeout(() => {
    showAddress(here.href);
    coaching.load(here.href);
  }, SETTLE_MS);
}

function play() {
  show(replay.number === replay.end ? 1 : replay.number);
  let [time, drawnAt] = [replay.step.at, performance.now()];
  const advance = () => {
    const now = performance.now();
    [time, drawnAt] = [time + (now - drawnAt) * Number(speed.value), now];
    const due = replay.stepAt(time);
    if (due === replay.end) return jump(due);
    if (due !== replay.number) show(due);
    showPointer(time);
    animation = requestAnimationFrame(advance);
  };
  playback.textContent = message("review-pause");
  // Several moves a second cannot be read out.
  caption.setAttribute("aria-live", "off");
  advance();
}

board.panTo(board.table.querySelector("[data-played]"));

playback.addEventListener("click", () => (animation ? jump(replay.number) : play()));
scrubber.addEventListener("input", () => jump(scrubber.valueAsNumber));

byId("choose", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  const square = board.squareOf(event.submitter);
  if (square) jump(replay.stepOf(square));
});

document.addEventListener("click", (event) => {
  const { target, ctrlKey, metaKey, shiftKey } = event;
  const link = target instanceof Element && target.closest("#transport a, #moments a, .chart a");
  if (!link || ctrlKey || metaKey || shiftKey) return;
  const { searchParams } = new URL(link.getAttribute("href") ?? "", location.href);
  // A key moment leaves the shorter way for the player's own moves, which is another page.
  if (searchParams.get("view") !== new URL(here.href).searchParams.get("view")) return;
  event.preventDefault();
  jump(Number(searchParams.get("step") ?? replay.end));
  if (link.closest("#transport")) return;
  scrubber.focus({ preventScroll: true });
  byId("viewport", HTMLElement).scrollIntoView({ block: "nearest" });
});

document.addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[keyName(event)];
  const { target } = event;
  if (!direction || (target instanceof Element && target.closest("input, select, #viewport")))
    return;
  event.preventDefault();
  jump(replay.number + direction);
});
