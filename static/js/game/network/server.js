// Posts one request of moves, and has htmx swap in the reply.
//
// It does not let htmx make the request, because htmx queues those that come from one element. Moves
// must overlap, and the outbox must be able to cancel and repeat them.

import { byId } from "../../dom.js";
import { explanationIn, isWorthRetrying } from "../../failures.js";

const TIMEOUT_MS = 10_000;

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

/**
 * @param {Response} response
 * @param {string} text
 * @returns {Reply}
 */
function read({ status, headers }, text) {
  const address = headers.get("game-moves");
  if (address) return { kind: "answered", address, revision: Number(headers.get("game-revision")) };
  // Any other reply without this header came from a proxy or a captive portal.
  if (!headers.has("site-error")) return { kind: "failed", explanation: "" };
  if (status === 409) return { kind: "out-of-step", explanation: "" };
  const explanation = explanationIn(text);
  if (status === 500) return { kind: "crashed", explanation };
  const waitMs = 1000 * Number(headers.get("retry-after")) || 0;
  return { kind: isWorthRetrying(status) ? "failed" : "refused", explanation, waitMs };
}

/**
 * Posts `fields`, and swaps the answer into the page if `isFresh` returns true for it.
 * @param {string} address
 * @param {Field[]} fields
 * @param {AbortController} request
 * @param {(answer: Answer) => boolean} isFresh
 * @returns {Promise<Reply>}
 */
export async function post(address, fields, request, isFresh) {
  const timer = setTimeout(() => request.abort("timeout"), TIMEOUT_MS);
  try {
    const response = await fetch(address, {
      method: "POST",
      headers: { "HX-Request": "true" },
      body: new URLSearchParams(fields),
      signal: request.signal,
      // This delivers the last click even if the tab is closed at once.
      keepalive: true,
    });
    const text = await response.text();
    const reply = read(response, text);
    // A refusal holds no squares, but may hold an offer of another game.
    if (reply.kind === "answered" ? isFresh(reply) : reply.kind === "refused") {
      const target = byId("board", HTMLElement);
      await htmx.swap({ text, target, sourceElement: target, swap: "patch" });
    }
    return reply;
  } catch {
    return { kind: request.signal.reason === "timeout" ? "silent" : "failed", explanation: "" };
  } finally {
    clearTimeout(timer);
  }
}
