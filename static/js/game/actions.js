// Turns gestures into moves, and updates the page as the server replies.

import { byId, hiddenFields, setAttribute, setHiddenFields, showAddress } from "../dom.js";
import { settings } from "../settings.js";
import { board, placeOf } from "./board.js";
import { drawConsole } from "./console.js";
import { isFlagMode } from "./mode.js";
import { Delivery } from "./network/delivery.js";
import { clearNotice, showNotice } from "./network/notice.js";
import {
  countOpening,
  isNumber,
  shownState,
  shownStatus,
  showPending,
  willBePaused,
} from "./overlay.js";
import { sound } from "./sounds.js";

/** @import { Square } from "./board.js" */
/** @import { Failure } from "./network/server.js" */

const form = byId("play", HTMLFormElement);
const dealer = byId("restart", HTMLFormElement);
const { revision, ticket } = Object.fromEntries(hiddenFields(form));
const address = form.getAttribute("action") ?? "";

/** Whether the game is part of a race, which allows no pause, help or restart. */
export const isRace = byId("game", HTMLElement).hasAttribute("data-race");

export const delivery = new Delivery(
  dealer.action,
  { address, ticket, revision: Number(revision) },
  { answered, troubled },
);

/** @returns {boolean} */
export function isOver() {
  return ["won", "lost"].includes(shownStatus(delivery.pending));
}

/** @returns {boolean} Whether the game is shown as paused, with its squares hidden. */
export function isPaused() {
  return shownStatus(delivery.pending) === "paused";
}

/** @returns {boolean} Whether the game is in progress and past its first move. */
export function isAtStake() {
  const { pending, outbox } = delivery;
  const isBegun = shownStatus(pending) !== "ready" || pending.some((move) => /^open/.test(move));
  return isBegun && !isOver() && outbox.viewer.revision + pending.length > 1;
}

/**
 * @param {Square} square
 * @returns {boolean} Whether a plain click on the square chords.
 */
export function canChord(square) {
  return settings.chording === "on" && isNumber(square);
}

/**
 * Handles a plain click, tap or Enter.
 * @param {Square} square
 */
export function primary(square) {
  if (isFlagMode() && !isNumber(square)) toggleFlag(square);
  else openOrChord(square);
}

/** @param {Square} square */
export function openOrChord(square) {
  playOn(square, canChord(square) ? "chord" : "open");
}

/**
 * Chords on a number whatever the settings say. It is for the middle button or both buttons.
 * @param {Square} square
 */
export function chord(square) {
  if (isNumber(square)) playOn(square, "chord");
}

/** @param {Square} square */
export function toggleFlag(square) {
  if (!isNumber(square)) playOn(square, shownState(square) === "flag" ? "unflag" : "flag");
}

export function togglePause() {
  if (!isRace) play(willBePaused(delivery.pending) ? "resume" : "pause");
}

/** Starts a new game of the same size. The board is covered at once, and clicks are queued. */
export function restart() {
  if (isRace || board.hasAttribute("data-dealing")) return;
  delivery.deal(dealer.getAttribute("action") ?? "", hiddenFields(dealer));
  board.setAttribute("data-dealing", "");
  redraw();
}

/** @param {string} move A move as text, such as `open 3 4` or `pause`. */
export function play(move) {
  if (isOver()) return;
  delivery.outbox.push(move);
  redraw();
}

export function redraw() {
  const pending = isOver() ? [] : delivery.pending;
  showPending(pending);
  drawConsole(pending);
}

/**
 * @param {Square} square
 * @param {"open" | "chord" | "flag" | "unflag"} verb
 */
function playOn(square, verb) {
  if (isOver() || isPaused()) return;
  const before = countOpening();
  play([verb, ...placeOf(square)].join(" "));
  if (verb === "flag" || verb === "unflag") sound(verb);
  else if (countOpening() > before) sound("open");
}

function answered() {
  clearNotice();
  const { parcel, viewer } = delivery.outbox;
  if (!parcel.ticket) {
    if (board.hasAttribute("data-dealing")) showAddress(pageOf(parcel.address));
    board.removeAttribute("data-dealing");
    setAttribute(form, "action", parcel.address);
    setHiddenFields("replaces", pageOf(parcel.address).split("/").pop() ?? "");
    setHiddenFields("revision", String(viewer.revision));
  }
  redraw();
}

/** @param {Failure} failure */
function troubled(failure) {
  const isDealRefused = board.hasAttribute("data-dealing") && !delivery.outbox.parcel.deal;
  // Resubmitting the new-game request as a plain form shows the error page.
  if (isDealRefused) return dealer.submit();
  if (failure.kind === "out-of-step") return location.reload();
  const { status, variant } = board.dataset;
  const needsSearch = status === "ready" && (variant === "no-guess" || variant === "hard");
  showNotice(failure, { isStored: delivery.isStored, needsSearch });
  redraw();
}

/**
 * @param {string} movesAddress
 * @returns {string} The address of that game's page.
 */
export function pageOf(movesAddress) {
  return movesAddress.replace(/\/moves$/, "");
}
