// A puzzle or the tutorial. A press sends the board's form, as it does without this script.

import { Board } from "../board/board.js";
import { listenToPresses } from "../board/presses.js";
import { keyName } from "../dom.js";
import { runSprint } from "../puzzle/sprint.js";
import { startSite } from "../site.js";

/** @import { Square } from "../board/board.js" */

/** How long a new board ignores presses, so that the second half of a double click is no answer. */
const SETTLE_MS = 350;
/** The squares to show on a board that is bigger than its viewport, the most important last. */
const KEY_SQUARES = ['[data-state="1"], [data-state="2"]', "[data-played]", "[data-hint=safe]"];

/** @param {HTMLFormElement} form */
function start(form) {
  const board = Board.within(form);
  const puzzle = document.getElementById("puzzle");
  const { goal, outcome } = puzzle?.dataset ?? {};
  let shownAt = performance.now();

  /** @param {Square} square */
  function press(square) {
    const isNumber = /^[1-8]$/.test(square.dataset.state ?? "");
    const isOffered = goal === "chord" ? isNumber : square.dataset.state === "covered";
    if (!puzzle || (outcome === "open" && isOffered)) form.requestSubmit(square);
  }

  /** @param {Square} square */
  function flag(square) {
    const mode = form.querySelector("#flag-mode");
    if (mode instanceof HTMLInputElement) mode.checked = true;
    if (mode || goal === "mine") press(square);
  }

  const isLocked = () => performance.now() - shownAt < SETTLE_MS;
  // The page that shows a verdict may have a link where the answer was, under a second tap.
  addEventListener("click", (event) => {
    if (puzzle && outcome !== "open" && isLocked()) event.preventDefault();
  });
  listenToPresses(board, { primary: press, secondary: flag, hold: flag, isLocked });
  board.table.addEventListener("keydown", (event) => {
    const square = board.squareOf(event.target);
    if (square && keyName(event) === "f") flag(square);
  });
  if (puzzle?.hasAttribute("data-sprint")) {
    runSprint(form, board, () => {
      shownAt = performance.now();
    });
  }
  const viewport = board.table.parentElement;
  if (
    !viewport ||
    viewport.scrollHeight + viewport.scrollWidth <= viewport.clientHeight + viewport.clientWidth
  )
    return;
  for (const selector of KEY_SQUARES) board.panTo(board.table.querySelector(selector));
}

/** Scrolls an explanation into view, since on a phone it lies below the board. */
function revealExplanations() {
  const why = document.getElementById("why");
  why?.querySelector("summary")?.addEventListener("click", () => {
    requestAnimationFrame(() => why.scrollIntoView({ block: "nearest" }));
  });
  document.querySelector("#tutorial .proof")?.scrollIntoView({ block: "nearest" });
}

startSite();
revealExplanations();
const answering = document.getElementById("answering");
if (answering instanceof HTMLFormElement) start(answering);
