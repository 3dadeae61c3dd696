// The window onto a board that is bigger than the screen.

import { byId, setAttribute } from "./dom.js";

const MOST_MARKS_SOUGHT = 12;

/** Pans to the marked squares. The one to play comes last, so it wins if not all fit. */
export function showMarks() {
  const marks = [...document.querySelectorAll("[data-hint]")].slice(0, MOST_MARKS_SOUGHT);
  const target = document.querySelector("[data-start], [data-hint]:not([data-hint=clue])");
  for (const square of [...marks, target])
    square?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** Marks the sides of the window that have more board beyond them. */
export function showWhereMoreIs() {
  const viewport = byId("viewport", HTMLElement);
  const mark = () => {
    const beyond = {
      top: viewport.scrollTop,
      right: viewport.scrollWidth - viewport.clientWidth - viewport.scrollLeft,
      bottom: viewport.scrollHeight - viewport.clientHeight - viewport.scrollTop,
      left: viewport.scrollLeft,
    };
    const sides = Object.entries(beyond).filter(([, pixels]) => pixels > 2);
    setAttribute(byId("window", HTMLElement), "data-more", sides.map(([side]) => side).join(" "));
  };
  viewport.addEventListener("scroll", mark, { passive: true });
  new ResizeObserver(mark).observe(viewport);
}
