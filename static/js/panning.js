// Marks the sides of the window that have more board beyond them.

import { byId, setAttribute } from "./dom.js";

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
