// Stores unsent moves in `localStorage`, and sends them in the order that they were made: first
// those left by earlier pages, then this page's, then those of each new game started here.

import { randomName } from "../../random.js";
import { forBrowser } from "../../storage.js";
import { Outbox } from "./outbox.js";

/** @import { Listener, Parcel } from "./outbox.js" */
/** @import { Field } from "./server.js" */

/** @typedef {Omit<Listener, "changed">} Page */

export class Delivery {
  /** Whether the browser let the waiting moves be stored. */
  isStored = true;
  /** The outbox of the game on the board. */
  outbox;

  #prefix;
  #page;
  /** The storage key of the current outbox. */
  #ownKey = "";
  /** @type {Map<string, Outbox>} Outboxes to empty before the current one, by storage key. */
  #earlier = new Map();
  /** Resolves when every outbox in `#earlier` is empty. */
  #turn = Promise.resolve();
  #lastMadeAt = 0;

  /**
   * @param {string} site A URL that separates this site's stored moves from others on the host.
   * @param {{ address: string, ticket?: string, revision: number }} game
   * @param {Page} page
   */
  constructor(site, { address, ticket, revision }, page) {
    this.#prefix = `unsent ${site} `;
    this.#page = page;
    this.outbox = this.#newOutbox({ address, ticket }, revision);
  }

  /** @returns {string[]} The unanswered moves of the game on the board. */
  get pending() {
    const all = [...this.#earlier.values(), this.outbox];
    return all.flatMap(({ viewer, parcel }) => (viewer.isShown ? parcel.moves : []));
  }

  /** @returns {boolean} Whether any move, made on any page, is still unanswered. */
  get isBusy() {
    return !this.outbox.isEmpty || this.#earlier.size > 0 || this.#leftBehind().length > 0;
  }

  /**
   * Sends the moves that earlier pages left, and then starts sending this page's.
   * @returns {Promise<Outbox | undefined>} The last outbox that an earlier page left.
   */
  async start() {
    const first = this.outbox;
    const last = this.collect().pop();
    await this.#turn;
    first.open();
    return last;
  }

  /**
   * Queues the outboxes that other pages stored. If such a page is still open, both send its moves.
   * @returns {Outbox[]}
   */
  collect() {
    return this.#leftBehind().map((key) => {
      const stored = JSON.stringify(forBrowser.get(key));
      /** @type {Parcel} */
      const parcel = JSON.parse(stored);
      const { address, ticket } = this.outbox.parcel;
      const isShown = parcel.address === address && parcel.ticket === ticket;
      const viewer = isShown ? this.outbox.viewer : { revision: 0, isShown };
      const outbox = new Outbox(parcel, viewer, {
        ...this.#page,
        changed: () => {
          // The page that stored these moves may have added more.
          const isUnchanged = JSON.stringify(forBrowser.get(key)) === stored;
          if (outbox.isEmpty && isUnchanged) forBrowser.set(key, null);
        },
      });
      this.#queue(key, outbox, () => outbox.open());
      return outbox;
    });
  }

  /**
   * Switches to a new game, which is requested once every earlier move has been answered.
   * @param {string} address
   * @param {Field[]} deal
   */
  deal(address, deal) {
    this.collect();
    this.outbox.viewer.isShown = false;
    this.#queue(this.#ownKey, this.outbox, () => {});
    const next = this.#newOutbox({ address, deal, ticket: randomName() }, 0);
    this.outbox = next;
    this.#turn.then(() => next.open());
  }

  /** @returns {Promise<void>} Settles when nothing is left to send. */
  async emptied() {
    while (this.isBusy) {
      this.collect();
      await Promise.all([this.#turn, this.outbox.emptied()]);
    }
  }

  retryNow() {
    for (const outbox of [...this.#earlier.values(), this.outbox]) outbox.retryNow();
  }

  /**
   * @param {Pick<Parcel, "address" | "ticket" | "deal">} game
   * @param {number} revision
   * @returns {Outbox}
   */
  #newOutbox(game, revision) {
    const sender = randomName();
    this.#lastMadeAt = Math.max(Date.now(), this.#lastMadeAt + 1);
    // Storage keys sort in the order that their games were shown.
    const key = `${this.#prefix}${this.#lastMadeAt} ${sender}`;
    const changed = () => {
      this.isStored = forBrowser.set(key, outbox.isEmpty ? null : outbox.parcel);
    };
    const parcel = { ...game, sender, after: 0, moves: [] };
    const outbox = new Outbox(parcel, { revision, isShown: true }, { ...this.#page, changed });
    this.#ownKey = key;
    changed();
    return outbox;
  }

  /** @returns {string[]} */
  #leftBehind() {
    const isNew = (/** @type {string} */ key) => key !== this.#ownKey && !this.#earlier.has(key);
    const isParcel = (/** @type {string} */ key) => Array.isArray(forBrowser.get(key)?.moves);
    const keys = forBrowser.keys().filter((key) => key.startsWith(this.#prefix));
    return keys.filter(isNew).filter(isParcel).sort();
  }

  /**
   * @param {string} key
   * @param {Outbox} outbox
   * @param {() => void} onItsTurn
   */
  #queue(key, outbox, onItsTurn) {
    this.#earlier.set(key, outbox);
    this.#turn = this.#turn.then(async () => {
      onItsTurn();
      await outbox.emptied();
      this.#earlier.delete(key);
    });
  }
}
