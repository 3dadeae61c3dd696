// Panning a board that is bigger than the screen.

import { byId, setAttribute } from "../dom.js";
import { forTab } from "../storage.js";
import { board } from "./board.js";

const MAX_MARKS_SOUGHT = 12;
/** The fraction of the viewport that an arrow button pans by. */
const PAGE = 0.7;
/** @type {Record<string, [right: number, down: number]>} */
const DIRECTIONS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };
const PLACE_KEY = "place";

const frame = byId("window", HTMLElement);
const viewport = byId("viewport", HTMLElement);

/** @param {Element | null} square */
export function panTo(square) {
  square?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Pans to the marked squares. The one that matters most comes last, so it wins if not all fit. */
function showMarks() {
  if (board.dataset.status === "lost") return panTo(board.querySelector("[data-state=exploded]"));
  const marks = [...board.querySelectorAll("[data-hint=clue], .area")].slice(0, MAX_MARKS_SOUGHT);
  const target = board.querySelector("[data-start], [data-hint=safe], [data-hint=guess]");
  [...marks, target].forEach(panTo);
}

/** Marks the sides of the window that have more board beyond them. */
function showWhereMoreIs() {
  const [inner, outer] = [board, viewport].map((box) => box.getBoundingClientRect());
  const beyond = {
    top: viewport.scrollTop,
    right: viewport.scrollWidth - viewport.clientWidth - viewport.scrollLeft,
    bottom: inner.bottom - outer.top - viewport.clientHeight,
    left: viewport.scrollLeft,
  };
  const sides = Object.entries(beyond).filter(([, pixels]) => pixels > 2);
  setAttribute(frame, "data-more", sides.map(([side]) => side).join(" "));
}

/**
 * Keeps the board still when the viewport grows, as it does on a phone when a hint closes. A board
 * panned to its end would slide under the finger, so a margin is added until it is panned away.
 */
function holdStill() {
  let [top, height, width] = [viewport.scrollTop, viewport.clientHeight, viewport.clientWidth];
  const leaveRoom = () => {
    const missing = top > 0 ? top + viewport.clientHeight - board.offsetHeight : 0;
    board.style.marginBottom = `${Math.max(missing, 0)}px`;
  };
  viewport.addEventListener("scroll", () => {
    if (viewport.clientHeight !== height) return;
    top = viewport.scrollTop;
    if (parseFloat(board.style.marginBottom) > 0) leaveRoom();
  });
  new ResizeObserver(() => {
    if (viewport.clientHeight > height && viewport.clientWidth === width) {
      leaveRoom();
      viewport.scrollTop = top;
    }
    [height, width] = [viewport.clientHeight, viewport.clientWidth];
  }).observe(viewport);
}

/** @returns {string} The game and revision that a saved scroll position is valid for. */
function gameName() {
  const form = byId("play", HTMLFormElement);
  return `${form.action} ${new FormData(form).get("revision")}`;
}

export function managePanning() {
  const [game, left, top] = forTab.get(PLACE_KEY) ?? [];
  if (game === gameName()) viewport.scrollTo(left, top);
  else showMarks();
  addEventListener("pagehide", () => {
    forTab.set(PLACE_KEY, [gameName(), viewport.scrollLeft, viewport.scrollTop]);
  });
  // A hint's words are swapped in after the board, and on a phone they make the window smaller.
  board.addEventListener("patched", () => requestAnimationFrame(showMarks));

  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== "picture") return;
    board.querySelectorAll(`[data-picture="${target.value}"]`).forEach(panTo);
  });

  holdStill();
  viewport.addEventListener("scroll", showWhereMoreIs);
  const sizes = new ResizeObserver(showWhereMoreIs);
  for (const box of [viewport, board]) sizes.observe(box);
  frame.addEventListener("click", ({ target }) => {
    const side = target instanceof HTMLElement && target.dataset.side;
    if (!side) return;
    const [right, down] = DIRECTIONS[side];
    const [left, top] = [right * viewport.clientWidth * PAGE, down * viewport.clientHeight * PAGE];
    const isCalm = matchMedia("(prefers-reduced-motion)").matches;
    viewport.scrollBy({ left, top, behavior: isCalm ? "instant" : "smooth" });
  });
}
