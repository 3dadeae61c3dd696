// One request through htmx, and the swap that applies its reply to the board.

import htmx from "../../../vendor/htmx-4.0.1.js";
import { setAttribute } from "../../dom.js";
import { board } from "../board.js";
import { timeStatus } from "../speech.js";

const TIMEOUT_MS = 10_000;
/** The HTTP status for a server whose storage is full. */
const NO_ROOM = 507;
// The attributes that the server decides. The rest belong to this page.
const BOARD_ATTRIBUTES =
  "status elapsed mines mines-left ranked shows-odds routine veiled abandoned welcome variant method"
    .split(" ")
    .map((name) => `data-${name}`);
const SQUARE_ATTRIBUTES = ["value", "data-state", "aria-label", "data-hint", "data-start", "title"];
const CELL_ATTRIBUTES = ["data-odds", "data-heat", "data-figure", "data-safest"];

/**
 * @typedef {object} Answer
 * @property {"answered"} kind
 * @property {string} address The URL that receives the game's moves.
 * @property {number} revision
 *
 * @typedef {object} Failure
 * @property {"refused" | "out-of-step" | "failed" | "crashed" | "silent"} kind The last three are
 *   worth sending again.
 * @property {string} explanation The server's own words, if it gave any.
 * @property {number} [waitMs] The `Retry-After` delay.
 *
 * @typedef {Answer | Failure} Reply
 * @typedef {[name: string, value: string]} Field
 */

// A reply holds only the squares that changed, so its cost does not grow with the board.
htmx.registerExtension("patch", {
  /**
   * @param {string} style
   * @param {HTMLElement} target
   * @param {DocumentFragment} fragment
   */
  handle_swap(style, target, fragment) {
    if (style !== "patch") return false;
    const table = fragment.querySelector("table");
    if (!table) return [];
    for (const name of BOARD_ATTRIBUTES) setAttribute(target, name, table.getAttribute(name));
    for (const piece of target.querySelectorAll("i")) piece.remove();
    const stale = new Set(target.querySelectorAll("[title]"));
    const changes = fragment.querySelectorAll("input");
    timeStatus(changes.length);
    for (const changed of changes) {
      const square = document.getElementById(changed.id);
      if (!square) continue;
      stale.delete(square);
      for (const name of SQUARE_ATTRIBUTES) setAttribute(square, name, changed.getAttribute(name));
      setOdds(square, changed.parentElement);
      square.after(...(changed.parentElement?.querySelectorAll("i") ?? []));
    }
    stale.forEach(unmark);
    target.dispatchEvent(new Event("patched"));
    return [];
  },
});

/**
 * @param {Element} square
 * @param {Element | null} source The cell to copy the odds from.
 */
function setOdds({ parentElement: cell }, source) {
  if (!cell) return;
  for (const name of CELL_ATTRIBUTES) setAttribute(cell, name, source?.getAttribute(name) ?? null);
}

/**
 * Takes off the marks and odds that an earlier reply gave a square. Only marked squares have a
 * title, and a square's value is its glyph followed by any odds.
 * @param {Element} square
 */
function unmark(square) {
  for (const name of ["data-hint", "data-start", "title"]) square.removeAttribute(name);
  setAttribute(square, "value", square.getAttribute("value")?.charAt(0) ?? null);
  setOdds(square, null);
}

/**
 * @param {{ status: number, headers: Headers }} response
 * @param {string} text
 * @returns {Reply}
 */
function read({ status, headers }, text) {
  const address = headers.get("game-moves");
  if (address) return { kind: "answered", address, revision: Number(headers.get("game-revision")) };
  if (status === 409) return { kind: "out-of-step", explanation: "" };
  // Without our own explanation, the reply came from a proxy or a captive portal.
  const page = new DOMParser().parseFromString(text, "text/html");
  const explanation = page.querySelector(".mistake")?.textContent ?? "";
  if (explanation !== "" && status === 500) return { kind: "crashed", explanation };
  const mayPass = status >= 500 ? status !== NO_ROOM : status === 408 || status === 429;
  const isFinal = explanation !== "" && !mayPass;
  const waitMs = 1000 * Number(headers.get("retry-after")) || 0;
  return { kind: isFinal ? "refused" : "failed", explanation, waitMs };
}

/**
 * Posts `fields`, and swaps the answer into the page if `isFresh` returns true for it.
 * @param {string} address
 * @param {Field[]} fields
 * @param {AbortSignal} signal
 * @param {(answer: Answer) => boolean} isFresh
 * @returns {Promise<Reply>}
 */
export async function post(address, fields, signal, isFresh) {
  /** @type {Reply} */
  let reply = { kind: "failed", explanation: "" };
  const startedAt = performance.now();
  // htmx queues or drops requests that share a source, and ours must overlap.
  const source = document.createElement("span");
  document.body.append(source);
  source.addEventListener("htmx:config:request", (event) => {
    const { request } = /** @type {CustomEvent} */ (event).detail.ctx;
    for (const [name, value] of fields) request.body.append(name, value);
    // `keepalive` delivers the last click even if the tab is closed at once.
    Object.assign(request, { keepalive: true, timeout: TIMEOUT_MS });
    signal.addEventListener("abort", () => request.abort());
  });
  source.addEventListener("htmx:after:request", (event) => {
    const { response, text } = /** @type {CustomEvent} */ (event).detail.ctx;
    reply = read(response, text);
    // A refusal holds no squares, but may hold an offer of another game.
    const isWanted = reply.kind === "answered" ? isFresh(reply) : reply.kind === "refused";
    if (!isWanted) event.preventDefault();
  });
  await htmx.ajax("POST", address, { source, target: board, swap: "patch" });
  source.remove();
  const hasTimedOut = reply.kind === "failed" && performance.now() - startedAt >= TIMEOUT_MS;
  return hasTimedOut ? { kind: "silent", explanation: "" } : reply;
}
