// Delivers one game's moves once each and in order, over a network that may do anything.
//
// Every request carries all the moves that are still unanswered, numbered, and the server skips
// those that it has applied. So requests can overlap, and sending one again is always safe.

import { placeOf } from "./board.js";
import { post } from "./server.js";

/** @import { Square } from "./board.js" */
/** @import { Answer, Failure } from "./server.js" */

/**
 * @typedef {{ verb: "open" | "flag" | "unflag" | "chord", square: Square }
 *   | { verb: "pause" | "resume" | "hint" | "odds on" | "odds off", square?: undefined }} Move
 */

/**
 * @typedef {object} Destination
 * @property {string} address
 * @property {number} revision The revision that the page shows.
 * @property {string} [ticket] Names a newcomer's board, until its game exists.
 *
 * @typedef {object} Listener
 * @property {() => void} answered
 * @property {(failure: Failure) => void} troubled
 */

/** Browsers allow six connections to a host. */
const MAX_IN_FLIGHT = 5;
const MAX_MOVES_PER_REQUEST = 200;
/** How long silence lasts before the moves are sent again and the player is told. */
const PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 250;
/** `Retry-After` is obeyed only up to this, since the game's clock runs during the wait. */
const LONGEST_WAIT_MS = 10_000;

/**
 * @param {Failure} failure
 * @param {number} failures How many attempts in a row have failed.
 * @returns {number}
 */
export function retryDelay({ waitMs = 0 }, failures) {
  return Math.max(
    Math.min(FIRST_RETRY_MS * 2 ** failures, PATIENCE_MS),
    Math.min(waitMs, LONGEST_WAIT_MS),
  );
}

/** @returns {string} */
function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Outbox {
  /** @type {Move[]} */
  pending = [];
  /** Whether replies are drawn. They are not once the board has gone on to a new game. */
  isShown = true;

  /** @type {Destination | null} */
  #destination = null;
  #listener;
  #sender = randomName();
  #answered = 0;
  #sent = 0;
  #inFlight = 0;
  #failures = 0;
  #timer = 0;
  #onEmpty = () => {};

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @returns {string | undefined} */
  get address() {
    return this.#destination?.address;
  }

  /**
   * Moves wait here until this is called.
   * @param {Destination} destination
   */
  open(destination) {
    this.#destination = destination;
    this.#sendNew();
  }

  /** @param {Move} move */
  push(move) {
    this.pending.push(move);
    this.#sendNew();
  }

  /** Asks what has changed, without making a move. */
  catchUp() {
    if (!this.#destination?.ticket) this.#send();
  }

  /** @returns {Promise<void>} Settles when every move has been answered or refused. */
  emptied() {
    return new Promise((resolve) => {
      this.#onEmpty = resolve;
      if (this.pending.length === 0) resolve();
    });
  }

  #sendNew() {
    if (this.#sent < this.#answered + this.pending.length) this.#send();
  }

  async #send() {
    const destination = this.#destination;
    // A newcomer has no cookie until their first reply, so two requests at once would each create a
    // player.
    if (!destination || this.#inFlight >= (destination.ticket ? 1 : MAX_IN_FLIGHT)) return;
    const sender = this.#sender;
    const moves = this.pending.slice(0, MAX_MOVES_PER_REQUEST);
    const last = this.#answered + moves.length;
    /** @type {[string, string][]} */
    const fields = [
      ["page", sender],
      ["after", String(this.#answered)],
      ["revision", String(destination.revision)],
    ];
    if (destination.ticket) fields.push(["ticket", destination.ticket]);
    for (const { verb, square } of moves)
      fields.push(["move", [verb, ...(square ? placeOf(square) : [])].join(" ")]);

    this.#sent = Math.max(this.#sent, last);
    if (!this.#timer) this.#retryIn(PATIENCE_MS);
    this.#inFlight += 1;
    const reply = await post(destination.address, fields, (answer) => this.#advanceTo(answer));
    this.#inFlight -= 1;

    if (reply.kind === "answered") this.#settle(sender === this.#sender ? last : 0);
    else if (sender === this.#sender && last > this.#answered) this.#fail(reply);
    else if (reply.kind === "out-of-step") this.#listener.troubled(reply);
    this.#sendNew();
  }

  /**
   * @param {Answer} answer
   * @returns {boolean} Whether it is newer than the board, and so should be drawn.
   */
  #advanceTo({ address, revision }) {
    if (revision <= (this.#destination?.revision ?? 0)) return false;
    this.#destination = { address, revision };
    return this.isShown;
  }

  /** @param {number} last The number of the last move that has been answered. */
  #settle(last) {
    if (last > this.#answered) {
      this.pending.splice(0, last - this.#answered);
      this.#answered = last;
      this.#failures = 0;
      this.#retryIn(PATIENCE_MS);
    }
    this.#listener.answered();
    if (this.pending.length === 0) this.#onEmpty();
  }

  /** @param {Failure} failure */
  #fail(failure) {
    if (failure.kind === "failed") {
      this.#retryIn(retryDelay(failure, this.#failures++));
    } else {
      // The dropped moves leave a gap in the numbers, so they start again under a new name.
      this.pending = [];
      this.#sender = randomName();
      this.#answered = this.#sent = 0;
      this.#retryIn(0);
      this.#onEmpty();
    }
    this.#listener.troubled(failure);
  }

  /**
   * Sets the one timer, which runs only while moves are waiting.
   * @param {number} delay
   */
  #retryIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.pending.length === 0) return;
    this.#timer = setTimeout(() => {
      if (this.#failures === 0) this.#listener.troubled({ kind: "failed", explanation: "" });
      this.#retryIn(PATIENCE_MS);
      this.#send();
    }, delay);
  }
}
