// Panning a board that is bigger than its viewport.

import { byId, setAttribute } from "../dom.js";

/** @import { Board } from "./board.js" */

/** The fraction of the viewport that an arrow button pans by. */
const PAGE = 0.7;
/** @type {Record<string, [right: number, down: number]>} */
const DIRECTIONS = { top: [0, -1], right: [1, 0], bottom: [0, 1], left: [-1, 0] };

/**
 * Marks the sides of the viewport that have more board beyond them, and makes the arrows pan.
 * @param {Board} board
 */
export function managePanning({ table }) {
  const [frame, viewport] = [byId("window", HTMLElement), byId("viewport", HTMLElement)];

  function showWhereMoreIs() {
    const [inner, outer] = [table, viewport].map((box) => box.getBoundingClientRect());
    const beyond = {
      top: viewport.scrollTop,
      right: viewport.scrollWidth - viewport.clientWidth - viewport.scrollLeft,
      bottom: inner.bottom - outer.top - viewport.clientHeight,
      left: viewport.scrollLeft,
    };
    const sides = Object.entries(beyond).filter(([, pixels]) => pixels > 2);
    setAttribute(frame, "data-more", sides.map(([side]) => side).join(" ") || null);
  }

  holdStill(table, viewport);
  if (table.closest("[data-huge]")) skipRowsOutOfView(table, viewport);
  viewport.addEventListener("scroll", showWhereMoreIs);
  // The arrows take room from the viewport, so they are shown after the observer's turn.
  const sizes = new ResizeObserver(() => requestAnimationFrame(showWhereMoreIs));
  for (const box of [viewport, table]) sizes.observe(box);
  showWhereMoreIs();
  frame.addEventListener("click", ({ target }) => {
    const side = target instanceof HTMLElement && target.dataset.side;
    if (!side) return;
    const [right, down] = DIRECTIONS[side];
    const [left, top] = [right * viewport.clientWidth * PAGE, down * viewport.clientHeight * PAGE];
    const isCalm = matchMedia("(prefers-reduced-motion)").matches;
    viewport.scrollBy({ left, top, behavior: isCalm ? "instant" : "smooth" });
  });
}

/**
 * Keeps the board still when the viewport grows, as it does on a phone when a hint closes. A board
 * panned to its end would slide under the finger, so a margin is added until it is panned away.
 * @param {HTMLElement} table
 * @param {HTMLElement} viewport
 */
function holdStill(table, viewport) {
  let [top, height, width] = [viewport.scrollTop, viewport.clientHeight, viewport.clientWidth];
  const leaveRoom = () => {
    const missing = top > 0 ? top + viewport.clientHeight - table.offsetHeight : 0;
    table.style.marginBottom = `${Math.max(missing, 0)}px`;
  };
  viewport.addEventListener("scroll", () => {
    if (viewport.clientHeight !== height) return;
    top = viewport.scrollTop;
    if (parseFloat(table.style.marginBottom) > 0) leaveRoom();
  });
  new ResizeObserver(() => {
    if (viewport.clientHeight > height && viewport.clientWidth === width) {
      leaveRoom();
      viewport.scrollTop = top;
    }
    [height, width] = [viewport.clientHeight, viewport.clientWidth];
  }).observe(viewport);
}

/**
 * Marks the rows that need no painting. `content-visibility` alone still paints several screens of
 * rows on either side of the viewport.
 * @param {HTMLTableElement} table
 * @param {HTMLElement} viewport
 */
function skipRowsOutOfView(table, viewport) {
  const rows = new IntersectionObserver(
    (changes) => {
      for (const { target, isIntersecting } of changes) {
        target.toggleAttribute("data-unseen", !isIntersecting);
      }
    },
    { root: viewport, rootMargin: "20%" },
  );
  for (const row of table.rows) rows.observe(row);
}
