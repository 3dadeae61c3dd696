// Delivers one game's moves exactly once and in order, over an unreliable network.
//
// Every request carries all the moves that are still unanswered, numbered, and the server skips
// those that it has applied. So requests can overlap, and a retry is always safe, even from another
// page.

import { randomName } from "../../random.js";
import { post } from "./server.js";

/** @import { Answer, Failure, Field } from "./server.js" */

/**
 * @typedef {object} Parcel A game's unanswered moves and their destination, as storable data.
 * @property {string} sender A random client id, under which the moves are numbered.
 * @property {string} address The URL to post to: for `deal` if that is set, or else for the moves.
 * @property {string} [ticket] The idempotency key that identifies the game until it has an id.
 * @property {Field[]} [deal] The fields of the new-game request, until it is answered.
 * @property {number} after How many of this client's moves have been answered.
 * @property {string[]} moves The unanswered moves, such as `open 3 4`.
 *
 * @typedef {object} Viewer The board that replies are drawn on. Several outboxes may share one.
 * @property {number} revision The game revision that the board shows.
 * @property {boolean} isShown Whether it is the board on this page.
 *
 * @typedef {object} Listener
 * @property {() => void} changed Called when the parcel changes.
 * @property {() => void} answered
 * @property {(failure: Failure) => void} troubled
 */

/** The most concurrent requests. Browsers allow six connections to a host. */
const MAX_IN_FLIGHT = 5;
const MAX_MOVES_PER_REQUEST = 200;
/** How long to wait for a reply before retrying and telling the player. */
const PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 250;
/** The longest back-off. It bounds how late the server's recovery is noticed. */
const SLOWEST_RETRY_MS = 1000;
/** The cap on `Retry-After`, since the game's clock runs during the wait. */
const MAX_WAIT_MS = 10_000;
/** The number of 500s after which moves are dropped, so that they cannot block later games. */
const MAX_CRASHES = 8;

export class Outbox {
  parcel;
  viewer;
  /** Whether this outbox began with a new-game request. */
  isNewGame;
  #listener;
  #isOpen = false;
  /** The number of the last move that has been sent. */
  #sent = 0;
  /** @type {Set<AbortController>} */
  #inFlight = new Set();
  #failures = 0;
  #crashes = 0;
  #isTroubled = false;
  #timer = 0;
  /** @type {(() => void)[]} */
  #onEmpty = [];

  /**
   * @param {Parcel} parcel
   * @param {Viewer} viewer
   * @param {Listener} listener
   */
  constructor(parcel, viewer, listener) {
    this.parcel = parcel;
    this.viewer = viewer;
    this.isNewGame = parcel.deal !== undefined;
    this.#listener = listener;
  }

  /** @returns {boolean} */
  get isEmpty() {
    return !this.parcel.deal && this.parcel.moves.length === 0;
  }

  /** Starts sending. Nothing is sent before this call. */
  open() {
    this.#isOpen = true;
    if (!this.isEmpty) this.#send();
  }

  /** @param {string} move */
  push(move) {
    this.parcel.moves.push(move);
    this.#listener.changed();
    this.#sendNew();
  }

  /** Fetches the game's latest state, without making a move. */
  catchUp() {
    if (!this.parcel.ticket) this.#send();
  }

  /** Gives up on requests that are stuck, and sends what is waiting without further delay. */
  retryNow() {
    if (!this.#isTroubled || this.isEmpty) return;
    for (const request of this.#inFlight) request.abort();
    this.#inFlight.clear();
    this.#send();
  }

  /** @returns {Promise<void>} Settles when everything has been answered or refused. */
  emptied() {
    return new Promise((resolve) => (this.isEmpty ? resolve() : this.#onEmpty.push(resolve)));
  }

  #sendNew() {
    const { deal, after, moves } = this.parcel;
    if (!deal && moves.length > 0 && this.#sent < after + moves.length) this.#send();
  }

  async #send() {
    const { sender, address, ticket, deal, after } = this.parcel;
    // A newcomer has no cookie until their first reply, so two requests at once would each create a
    // player.
    if (!this.#isOpen || this.#inFlight.size >= (ticket ? 1 : MAX_IN_FLIGHT)) return;
    const moves = deal ? [] : this.parcel.moves.slice(0, MAX_MOVES_PER_REQUEST);
    const last = after + moves.length;
    const numbering = { page: sender, after: String(after), revision: `${this.viewer.revision}` };
    const fields = [...(deal ?? Object.entries(numbering))];
    if (ticket) fields.push(["ticket", ticket]);
    for (const move of moves) fields.push(["move", move]);

    this.#sent = Math.max(this.#sent, last);
    if (!this.#timer) this.#retryIn(PATIENCE_MS);
    const request = new AbortController();
    this.#inFlight.add(request);
    const reply = await post(address, fields, request, (answer) => this.#advanceTo(answer));
    if (!this.#inFlight.delete(request) && reply.kind !== "answered") return;

    const isStillWaiting = sender === this.parcel.sender && (deal || last > this.parcel.after);
    if (reply.kind === "answered") this.#settle(reply, isStillWaiting ? last : 0);
    else if (isStillWaiting) this.#fail(reply);
    else if (reply.kind === "out-of-step") this.#listener.troubled(reply);
    this.#sendNew();
  }

  /**
   * @param {Answer} answer
   * @returns {boolean} Whether the answer is newer than the board, and so should be drawn.
   */
  #advanceTo({ revision }) {
    if (revision <= this.viewer.revision && !this.parcel.deal) return false;
    this.viewer.revision = revision;
    return this.viewer.isShown;
  }

  /**
   * @param {Answer} answer
   * @param {number} last The number of the last move that it answers.
   */
  #settle({ address }, last) {
    const { sender, after, moves, deal } = this.parcel;
    const newlyAnswered = Math.max(last - after, 0);
    this.parcel = {
      sender,
      address,
      after: after + newlyAnswered,
      moves: moves.slice(newlyAnswered),
    };
    if (deal || newlyAnswered > 0) this.#moveOn();
    this.#listener.answered();
  }

  /** @param {Failure} failure */
  #fail(failure) {
    this.#isTroubled = true;
    if (failure.kind === "crashed" && ++this.#crashes >= MAX_CRASHES) failure.kind = "refused";
    if (failure.kind === "refused" || failure.kind === "out-of-step") {
      // The dropped moves leave a gap in the numbering, so it restarts under a new client id.
      const { address, ticket } = this.parcel;
      this.parcel = { sender: randomName(), address, ticket, after: 0, moves: [] };
      this.#sent = 0;
      this.#moveOn();
    } else {
      const backOff = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, SLOWEST_RETRY_MS);
      this.#retryIn(Math.max(backOff, Math.min(failure.waitMs ?? 0, MAX_WAIT_MS)));
    }
    this.#listener.troubled(failure);
  }

  #moveOn() {
    this.#failures = this.#crashes = 0;
    this.#isTroubled = false;
    this.#retryIn(PATIENCE_MS);
    this.#listener.changed();
    if (this.isEmpty) for (const resolve of this.#onEmpty.splice(0)) resolve();
  }

  /**
   * Restarts the retry timer, which runs only while something is unanswered.
   * @param {number} delay
   */
  #retryIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.isEmpty) return;
    this.#timer = setTimeout(() => {
      if (!this.#isTroubled) this.#listener.troubled({ kind: "silent", explanation: "" });
      this.#isTroubled = true;
      this.#retryIn(PATIENCE_MS);
      this.#send();
    }, delay);
  }
}
