// Delivers one game's moves once each and in order, over a network that may do anything.
//
// Every request carries all the moves that are still unanswered, numbered, and the server skips
// those that it has applied. So requests can overlap, and sending one again is always safe, even
// from another page.

import { randomName } from "../../random.js";
import { post } from "./server.js";

/** @import { Answer, Failure, Field } from "./server.js" */

/**
 * @typedef {object} Parcel All that is needed to deliver some moves. It is plain data, to be stored.
 * @property {string} sender
 * @property {string} address Where the moves go, or while there is a `deal`, where that does.
 * @property {string} [ticket] Names the game until it has an id.
 * @property {Field[]} [deal] The form that asks for the game, until it is answered.
 * @property {number} after How many of the sender's moves have been answered.
 * @property {string[]} moves The others, in the move grammar.
 *
 * @typedef {object} Viewer Where replies are drawn. Several outboxes may share one.
 * @property {number} revision The one that it shows.
 * @property {boolean} isShown Whether it is the board on this page.
 *
 * @typedef {object} Listener
 * @property {() => void} changed The parcel has.
 * @property {() => void} answered
 * @property {(failure: Failure) => void} troubled
 */

/** Browsers allow six connections to a host. */
const MAX_IN_FLIGHT = 5;
const MAX_MOVES_PER_REQUEST = 200;
/** How long silence lasts before the moves are sent again and the player is told. */
const PATIENCE_MS = 3000;
const FIRST_RETRY_MS = 250;
/** No event says that a server is back, so this is how late its return can be noticed. */
const SLOWEST_RETRY_MS = 1000;
/** `Retry-After` is obeyed only up to this, since the game's clock runs during the wait. */
const MAX_WAIT_MS = 10_000;
/** Moves that keep crashing the server would otherwise stand in the way of every later game. */
const MAX_CRASHES = 8;

export class Outbox {
  parcel;
  viewer;
  /** Whether it began by asking for its game. */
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

  /** Nothing is sent until this is called. */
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

  /** Asks what has changed, without making a move. */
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
    const reply = await post(address, fields, request.signal, (answer) => this.#advanceTo(answer));
    if (!this.#inFlight.delete(request) && reply.kind !== "answered") return;

    const isStillWaiting = sender === this.parcel.sender && (deal || last > this.parcel.after);
    if (reply.kind === "answered") this.#settle(reply, isStillWaiting ? last : 0);
    else if (isStillWaiting) this.#fail(reply);
    else if (reply.kind === "out-of-step") this.#listener.troubled(reply);
    this.#sendNew();
  }

  /**
   * @param {Answer} answer
   * @returns {boolean} Whether it is newer than the board, and so should be drawn.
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
      // The dropped moves leave a gap in the numbers, so they start again under a new name.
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
   * Sets the one timer, which runs only while something is waiting.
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
