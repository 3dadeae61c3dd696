// The board component: one table of squares, on any page.
//
// Squares are repainted and never replaced, so a held button and the focus survive a reply.

import { keyName, setAttribute } from "../dom.js";
import { isStep, stepFrom } from "./steps.js";

/** @typedef {HTMLInputElement} Square */
/** @typedef {Partial<Record<string, string | null>>} Look A square's attributes, by name. */

/** The attributes that say what is on a square. */
const CONTENT = ["value", "data-state", "aria-label"];
/** The attributes with which a hint or a review marks a square. */
const MARKS = ["data-hint", "data-start", "data-played", "title"];
/** The marks that go on a square's table cell, because no text can be drawn over an input. */
const CELL_MARKS = [
  "data-odds",
  "data-heat",
  "data-figure",
  "data-safest",
  "data-area",
  "data-label",
];

/**
 * @param {Square} square
 * @returns {boolean}
 */
function hasMarks(square) {
  return square.parentElement?.hasAttributes() || MARKS.some((name) => square.hasAttribute(name));
}

export class Board {
  table;
  /** @type {Square[]} In reading order. */
  squares;
  rows;
  cols;
  /** The one square that the Tab key reaches. */
  tabStop;

  /** @type {Map<Square, number>} */
  #indexes;
  /** @type {Set<Square>} The squares that have marks, so that clearing them needs no search. */
  #marked;

  /**
   * Makes the table an ARIA grid, with one tab stop and the arrow keys inside.
   * @param {HTMLTableElement} table
   */
  constructor(table) {
    this.table = table;
    this.squares = [...table.querySelectorAll("input")];
    this.cols = this.squares[0].closest("tr")?.querySelectorAll("input").length ?? 1;
    this.rows = this.squares.length / this.cols;
    this.#indexes = new Map(this.squares.map((square, index) => [square, index]));
    this.#marked = new Set(this.squares.filter(hasMarks));
    this.tabStop = this.squareOf(table.querySelector("[autofocus]")) ?? this.squares[0];

    table.setAttribute("role", "grid");
    table.closest("#viewport")?.setAttribute("tabindex", "-1");
    // A grid announces its own rows and columns.
    for (const ruler of table.querySelectorAll(".ruler")) ruler.setAttribute("aria-hidden", "true");
    for (const square of this.squares) square.tabIndex = square === this.tabStop ? 0 : -1;
    table.addEventListener("focusin", ({ target }) => this.#moveTabStop(target));
    table.addEventListener("keydown", (event) => this.#step(event));
  }

  /**
   * Returns the board inside `parent`, which must have one.
   * @param {ParentNode} parent
   * @returns {Board}
   */
  static within(parent) {
    const table = parent.querySelector("table.field");
    if (table instanceof HTMLTableElement) return new Board(table);
    throw new Error("The page has no board");
  }

  /** @returns {boolean} Whether rows and columns are swapped, as a wide board's are on a phone. */
  get isTurned() {
    return getComputedStyle(this.table).writingMode !== "horizontal-tb";
  }

  /**
   * @param {number} row Counted from 1, as the column is.
   * @param {number} col
   * @returns {Square | null}
   */
  at(row, col) {
    const isOnBoard = row >= 1 && row <= this.rows && col >= 1 && col <= this.cols;
    return isOnBoard ? this.squares[(row - 1) * this.cols + col - 1] : null;
  }

  /**
   * @param {Square} square
   * @returns {[row: number, col: number]} Counted from 1, and never turned.
   */
  placeOf(square) {
    const index = this.#indexes.get(square) ?? 0;
    return [Math.floor(index / this.cols) + 1, (index % this.cols) + 1];
  }

  /**
   * @param {EventTarget | null} target
   * @returns {Square | null} The square that an event fell on, counting the gap around it.
   */
  squareOf(target) {
    if (!(target instanceof Element) || !this.table.contains(target)) return null;
    return target.closest("td")?.querySelector("input") ?? null;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @returns {Square | null} The square at this point of the window.
   */
  squareUnder(x, y) {
    return this.squareOf(document.elementFromPoint(x, y));
  }

  /**
   * @param {Square} square
   * @returns {Square[]}
   */
  neighbours(square) {
    const [row, col] = this.placeOf(square);
    return [row - 1, row, row + 1]
      .flatMap((near) => [this.at(near, col - 1), this.at(near, col), this.at(near, col + 1)])
      .flatMap((near) => (near && near !== square ? [near] : []));
  }

  /** @returns {Square[]} The squares that have a mark or odds. */
  get marked() {
    return [...this.#marked];
  }

  /**
   * Draws a square. Marks that `look` leaves out are removed, and content that it leaves out stays.
   * @param {Square} square
   * @param {Look} look
   */
  paint(square, look) {
    const cell = /** @type {HTMLElement} */ (square.parentElement);
    for (const name of CONTENT) if (look[name]) setAttribute(square, name, look[name]);
    // A square's value is its glyph, followed by its odds while it has any.
    if (!look.value) setAttribute(square, "value", square.value.charAt(0));
    for (const name of MARKS) setAttribute(square, name, look[name] ?? null);
    for (const name of CELL_MARKS) setAttribute(cell, name, look[name] ?? null);
    if (hasMarks(square)) this.#marked.add(square);
    else this.#marked.delete(square);
  }

  /**
   * Draws the squares that the server has rendered, and takes the marks off all the others.
   * @param {Iterable<HTMLInputElement>} sources
   */
  copy(sources) {
    const stale = new Set(this.#marked);
    for (const source of sources) {
      const [row, col] = source.name.slice(1).split("c").map(Number);
      const [square, cell] = [this.at(row, col), source.parentElement];
      if (!square || !cell) continue;
      stale.delete(square);
      const attributes = [...source.attributes, ...cell.attributes];
      this.paint(square, Object.fromEntries(attributes.map(({ name, value }) => [name, value])));
    }
    for (const square of stale) this.paint(square, {});
  }

  clearMarks() {
    this.copy([]);
  }

  /** @param {Element | null | undefined} square The square to scroll into view. */
  panTo(square) {
    square?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** @param {EventTarget | null} focused */
  #moveTabStop(focused) {
    const square = this.squareOf(focused);
    if (!square || square === this.tabStop) return;
    this.tabStop.tabIndex = -1;
    this.tabStop = square;
    square.tabIndex = 0;
  }

  /** @param {KeyboardEvent} event */
  #step(event) {
    const [key, square] = [keyName(event), this.squareOf(event.target)];
    if (!square || !isStep(key)) return;
    event.preventDefault();
    const [row, col] = stepFrom(key, this.placeOf(square), [this.rows, this.cols], this.isTurned);
    this.at(row, col)?.focus();
  }
}
