// The analysis board's edits that the server has not yet answered. htmx sends them with the form.
//
// An edit waits in the form as a hidden field until it is answered. The server keeps nothing, so
// sending one again is safe, and so is letting the browser send the whole form instead.

import { lookOf } from "../board/glyphs.js";
import { onPatch } from "../board/patch.js";
import { byId, onHtmx, setText, showAddress } from "../dom.js";
import { message } from "../messages.js";
import { keepInHistory } from "./history.js";

/** @import { Board, Square } from "../board/board.js" */

const RETRY_MS = 1000;
/** The most edits that the server accepts in one request. */
const MAX_EDITS = 100;
/** The statuses that come with an analysis. An impossible position gets 422. */
const ANSWERED = [200, 422];

export class Edits {
  #form;
  #board;
  /** @type {{ field: HTMLInputElement, square?: Square }[]} */
  #waiting = [];
  /** How many of the waiting edits the current request carries. */
  #sent = 0;

  /**
   * @param {HTMLFormElement} form
   * @param {Board} board
   */
  constructor(form, board) {
    this.#form = form;
    this.#board = board;
    onPatch((table) => this.#draw(table));
    onHtmx(form, "config:request", ({ request }) => {
      const edits = this.#waiting.slice(0, MAX_EDITS);
      this.#sent = edits.length;
      request.body.delete("edit");
      for (const { field } of edits) request.body.append("edit", field.value);
    });
    onHtmx(form, "after:request", ({ response, text }, event) => {
      const isAnswer = ANSWERED.includes(response.status);
      if (isAnswer && this.#fits(text)) return showAddress(response.raw.url);
      event.preventDefault();
      if (isAnswer) form.submit();
    });
    onHtmx(form, "finally:request", ({ status }) => this.#goOn(status === "swapped"));
  }

  /**
   * @param {Square} square
   * @param {string} glyph
   */
  set(square, glyph) {
    this.#board.paint(square, lookOf(glyph));
    this.#queue(`${square.name}=${glyph}`, square);
  }

  undo() {
    this.#queue("undo");
  }

  /**
   * @param {string} value
   * @param {Square} [square]
   */
  #queue(value, square) {
    const field = document.createElement("input");
    byId("state", HTMLElement).before(
      Object.assign(field, { type: "hidden", name: "edit", value }),
    );
    this.#waiting.push({ field, square });
    if (this.#form.hasAttribute("aria-busy")) return;
    this.#form.setAttribute("aria-busy", "true");
    this.#send();
  }

  #send() {
    // htmx starts listening in a task of its own, which may come after a very early click.
    htmx.process(this.#form);
    this.#form.dispatchEvent(new Event("edited"));
  }

  /**
   * @param {string} page
   * @returns {boolean} Whether the HTML of `page` has a board of this size, and no size error.
   */
  #fits(page) {
    const { rows, cols } = this.#board;
    const has = (/** @type {string} */ square) => page.includes(`name="${square}"`);
    const isLarger = has(`r${rows + 1}c1`) || has(`r1c${cols + 1}`);
    return has(`r${rows}c${cols}`) && !isLarger && !page.includes('id="size-mistake"');
  }

  /** @param {HTMLTableElement} table The server's board, which lacks the edits made meanwhile. */
  #draw(table) {
    for (const { field } of this.#waiting.splice(0, this.#sent)) field.remove();
    const edited = new Set(this.#waiting.map(({ square }) => square?.name));
    this.#board.copy([...table.querySelectorAll("input")].filter(({ name }) => !edited.has(name)));
  }

  /** @param {boolean} wasAnswered */
  #goOn(wasAnswered) {
    setText(byId("unsent", HTMLElement), wasAnswered ? "" : message("analysis-unsent"));
    if (wasAnswered) keepInHistory(this.#form);
    if (this.#waiting.length === 0) this.#form.removeAttribute("aria-busy");
    else setTimeout(() => this.#send(), wasAnswered ? 0 : RETRY_MS);
  }
}
