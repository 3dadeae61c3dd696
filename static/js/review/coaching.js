// Fetches what only the server can work out for a step of a review: its proof and its odds.

import { byId } from "../dom.js";
import { explanationIn, isWorthRetrying } from "../failures.js";
import { message } from "../messages.js";

/** @import { Board } from "../board/board.js" */

const RETRY_MS = 3000;

export class Coaching {
  #board;
  #reasons = byId("reasons", HTMLElement);
  #request = new AbortController();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Drops the proof on the page, and any that is on its way, because the step has changed. */
  clear() {
    this.#request.abort();
    this.#reasons.replaceChildren();
  }

  /** @param {string} address The address of the step that is shown. */
  async load(address) {
    this.#request = new AbortController();
    const { signal } = this.#request;
    const reply = await fetch(address, { headers: { "HX-Request": "true" }, signal })
      .then(async (response) => ({ status: response.status, html: await response.text() }))
      .catch(() => ({ status: 0, html: "" }));
    if (signal.aborted) return;
    if (reply.status === 200) return this.#draw(reply.html);
    this.#reasons.textContent = explanationIn(reply.html) || message("notice-no-answer");
    if (!isWorthRetrying(reply.status)) return;
    setTimeout(() => signal.aborted || this.load(address), RETRY_MS);
  }

  /** @param {string} html */
  #draw(html) {
    const reply = new DOMParser().parseFromString(html, "text/html");
    this.#board.copy(reply.querySelector("table")?.querySelectorAll("input") ?? []);
    this.#reasons.replaceChildren(...(reply.getElementById("reasons")?.childNodes ?? []));
  }
}
