// The board as an ARIA grid: one tab stop, with arrow keys inside. While the mouse is in use,
// action keys apply to the square under the pointer.

import { keyName } from "../../dom.js";
import { isStep, stepFrom } from "../../steps.js";
import { primary, toggleFlag } from "../actions.js";
import { board, placeOf, squareAt, squareOf, squares, squareUnder } from "../board.js";
import { isEchoOfTouch, lastDevice } from "./devices.js";
import { describeSquare, jumpToWork, readNeighbours } from "./reading.js";

/** @import { Square } from "../board.js" */

/** A mouse that moves less than this has only been bumped. */
const BUMP_PX = 6;
const LAST_PLACE = placeOf(squares[squares.length - 1]);

/** @type {Partial<Record<string, (square: Square, event: KeyboardEvent) => void>>} */
const ACTIONS = {
  Enter: primary,
  " ": primary,
  f: toggleFlag,
  r: readNeighbours,
  j: (square, { shiftKey }) => {
    aimWithFocus();
    jumpToWork(square, shiftKey);
  },
};

let tabStop = squareOf(board.querySelector("[autofocus]")) ?? squares[0];
/** @type {[x: number, y: number]} Where the mouse last was. */
let pointer = [-1, -1];
/** @type {[x: number, y: number] | null} Where the mouse lay when the keys last moved the focus. */
let restingAt = null;
/** Whether the mouse has moved over the board since the keys last moved the focus. */
let isPointing = false;
/** Whether the mouse placed the focus, so that the player has not seen where it is. */
let isFocusIncidental = false;

function aimWithFocus() {
  isPointing = isFocusIncidental = false;
  restingAt = pointer;
}

export function focusBoard() {
  aimWithFocus();
  tabStop.focus();
}

/**
 * @param {Element} focused
 * @returns {Square | null} The square that an action key is meant for.
 */
function aimedAt(focused) {
  const pointedAt = isPointing ? squareUnder(...pointer) : null;
  if (!pointedAt) return isFocusIncidental ? null : squareOf(focused);
  isFocusIncidental = true;
  pointedAt.focus({ preventScroll: true });
  return pointedAt;
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  const [name, focused] = [keyName(event), event.target];
  if (!(focused instanceof Element) || focused.closest("input:not([type]), dialog")) return;
  const [action, square] = [ACTIONS[name], squareOf(focused)];
  if (isStep(name) || name === "Tab") aimWithFocus();
  if (isStep(name) && square) {
    event.preventDefault();
    const [row, col] = stepFrom(name, placeOf(square), LAST_PLACE, board);
    squareAt(row, col)?.focus();
  } else if (action) {
    const target = aimedAt(focused);
    const isOnMode = name === "Enter" && focused.matches("[name=mode]");
    if (target || square || isOnMode) event.preventDefault();
    if (target && !event.repeat) action(target, event);
    else if (isOnMode) focusBoard();
  }
}

/** @param {MouseEvent} event */
function followMouse(event) {
  const { clientX: x, clientY: y, target } = event;
  // A browser also reports a mouse that stands still while the page moves under it.
  const hasMoved = pointer[0] !== x || pointer[1] !== y;
  if (isEchoOfTouch(event)) return;
  pointer = [x, y];
  // The mouse's place is not known until it first moves, which may itself be a bump.
  if (restingAt && restingAt[0] < 0) restingAt = pointer;
  const square = squareOf(target);
  if (!square) return;
  if (event.type === "mousedown") isPointing = isFocusIncidental = true;
  else if (hasMoved && !isBump(square)) isPointing = true;
  // The keys act on the square under the pointer, so a focus ring that is showing goes there too.
  const isRingShown = lastDevice() === "keyboard" && squareOf(document.activeElement);
  if (isPointing && isRingShown && event.buttons === 0) aimedAt(square);
}

/**
 * @param {Square} square The square under the mouse.
 * @returns {boolean} Whether the mouse is still about where it lay when the keys took over.
 */
function isBump(square) {
  if (!restingAt) return false;
  const distance = Math.hypot(pointer[0] - restingAt[0], pointer[1] - restingAt[1]);
  return distance < BUMP_PX || squareUnder(...restingAt) === square;
}

export function listenToKeyboard() {
  board.setAttribute("role", "grid");
  // A grid announces its own rows and columns.
  for (const ruler of board.querySelectorAll(".ruler")) ruler.setAttribute("aria-hidden", "true");
  for (const square of squares) square.tabIndex = square === tabStop ? 0 : -1;

  document.addEventListener("focusin", (event) => {
    const square = squareOf(event.target);
    // A screen reader can move the focus to a button without any key event.
    if (!square) aimWithFocus();
    if (!square || square === tabStop) return;
    tabStop.tabIndex = -1;
    tabStop = square;
    tabStop.tabIndex = 0;
    describeSquare(square);
  });
  describeSquare(tabStop);
  board.addEventListener("patched", () => {
    // Describe squares in advance, because a description set on focus is read twice.
    const marked = board.querySelectorAll("input[title]");
    for (const square of [tabStop, ...marked]) describeSquare(/** @type {Square} */ (square));
  });
  document.addEventListener("keydown", pressKey);
  document.addEventListener("mousemove", followMouse);
  document.addEventListener("mousedown", followMouse);
  document.documentElement.addEventListener("mouseleave", () => {
    pointer = [-1, -1];
  });
}
