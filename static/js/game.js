// Turns what the player means into moves, and keeps the page in step with the replies.

import { board } from "./board.js";
import { syncClock } from "./clock.js";
import { byId, hiddenFields, setAttribute, setText } from "./dom.js";
import { message } from "./messages.js";
import { Outbox, retryDelay } from "./outbox.js";
import { isNumber, shownState, shownStatus, showPending, willBePaused } from "./overlay.js";
import { post } from "./server.js";

/** @import { Square } from "./board.js" */
/** @import { Move } from "./outbox.js" */
/** @import { Failure } from "./server.js" */

const game = byId("game", HTMLElement);
const form = byId("play", HTMLFormElement);
const notice = byId("notice", HTMLElement);
const flagMode = form.querySelector("[name=mode][value=flag]");

let outbox = newOutbox();
const { revision, ticket } = Object.fromEntries(hiddenFields(form));
outbox.open({ address: form.action, revision: Number(revision), ticket });
redraw();

/** @returns {boolean} */
export function isOver() {
  return (
    !board.hasAttribute("data-dealing") && ["won", "lost"].includes(board.dataset.status ?? "")
  );
}

/** @returns {boolean} */
export function isFlagMode() {
  return flagMode?.matches(":checked") ?? false;
}

/**
 * @param {Square} square
 * @returns {boolean}
 */
export function canChord(square) {
  return game.dataset.chording === "true" && isNumber(square);
}

/**
 * A plain click, tap or Enter.
 * @param {Square} square
 */
export function primary(square) {
  if (isFlagMode() && !isNumber(square)) toggleFlag(square);
  else openOrChord(square);
}

/** @param {Square} square */
export function openOrChord(square) {
  play({ verb: canChord(square) ? "chord" : "open", square });
}

/** @param {Square} square */
export function chord(square) {
  if (canChord(square)) play({ verb: "chord", square });
}

/** @param {Square} square */
export function toggleFlag(square) {
  if (!isNumber(square)) play({ verb: shownState(square) === "flag" ? "unflag" : "flag", square });
}

export function togglePause() {
  play({ verb: willBePaused(outbox.pending) ? "resume" : "pause" });
}

export function catchUp() {
  if (!isOver()) outbox.catchUp();
}

/** Deals a new game of the same kind. The board is covered at once, and clicks on it are kept. */
export async function restart() {
  if (board.hasAttribute("data-dealing")) return;
  const previous = outbox;
  previous.isShown = false;
  outbox = newOutbox();
  board.setAttribute("data-dealing", "");
  redraw();
  await previous.emptied();

  const dealer = byId("restart", HTMLFormElement);
  for (let failures = 0; ; failures++) {
    const reply = await post(dealer.action, hiddenFields(dealer), () => true);
    if (reply.kind === "answered") {
      board.removeAttribute("data-dealing");
      history.replaceState(null, "", reply.address.replace(/\/moves$/, ""));
      outbox.open(reply);
      return answered();
    }
    // The deal was refused. Sending it again as a plain form shows the page that says why.
    if (reply.kind !== "failed") return dealer.submit();
    troubled(reply);
    await new Promise((resolve) => setTimeout(resolve, retryDelay(reply, failures)));
  }
}

/** @param {Move} move */
export function play(move) {
  // The squares of a paused board are hidden, so a click on one cannot be meant.
  if (isOver() || (move.square && willBePaused(outbox.pending))) return;
  outbox.push(move);
  redraw();
}

/** @returns {Outbox} */
function newOutbox() {
  return new Outbox({ answered, troubled });
}

function answered() {
  setText(notice, "");
  for (const id of ["play", "typed"]) {
    setAttribute(byId(id, HTMLFormElement), "action", outbox.address ?? form.action);
  }
  redraw();
  // Under a tall board, the offer of a name would go unseen.
  document.getElementById("naming")?.scrollIntoView({ block: "nearest" });
}

/** @param {Failure} failure */
function troubled({ kind, explanation }) {
  if (kind === "out-of-step") return location.reload();
  const cause = explanation || message("notice-no-answer");
  setText(notice, kind === "failed" ? message("notice-waiting", { cause }) : explanation);
  redraw();
}

function redraw() {
  const status = shownStatus(outbox.pending);
  setAttribute(game, "data-status", status);
  board.toggleAttribute("data-hidden", status === "paused" || board.hasAttribute("data-dealing"));
  const [pause, isPaused] = [byId("pause", HTMLElement), willBePaused(outbox.pending)];
  setAttribute(pause, "value", isPaused ? "resume" : "pause");
  setText(pause, isPaused ? message("tool-resume") : message("tool-pause"));
  setAttribute(byId("odds", HTMLElement), "aria-checked", board.dataset.showsOdds ?? "false");
  showPending(isOver() ? [] : outbox.pending);
  syncClock(status);
}
