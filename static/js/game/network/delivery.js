// Keeps unsent moves in the browser, and sends them in the order that they were made: those that
// earlier pages left behind, then this page's, then those of each game that it goes on to.

import { randomName } from "../../random.js";
import { forBrowser } from "../../storage.js";
import { Outbox } from "./outbox.js";

/** @import { Listener, Parcel } from "./outbox.js" */
/** @import { Field } from "./server.js" */

/** @typedef {Omit<Listener, "changed">} Page */

export class Delivery {
  /** Whether the browser let the waiting moves be stored. */
  isStored = true;
  /** That of the game on the board. */
  outbox;

  #prefix;
  #page;
  /** Where the moves of the game on the board are stored. */
  #ownKey = "";
  /** @type {Map<string, Outbox>} Those that go before it, by where they are stored. */
  #earlier = new Map();
  /** Settles when all of `#earlier` are empty. */
  #turn = Promise.resolve();
  #lastMadeAt = 0;

  /**
   * @param {string} site Sites that share a host have their moves kept apart.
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
   * Sends what earlier pages left behind, and then lets this page's moves go.
   * @returns {Promise<Outbox | undefined>} The last of the former.
   */
  async start() {
    const first = this.outbox;
    const last = this.collect().pop();
    await this.#turn;
    first.open();
    return last;
  }

  /**
   * Takes on the moves that other pages have left. If one is still open, both send them.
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
          // The page that owns them may have added more.
          const isUnchanged = JSON.stringify(forBrowser.get(key)) === stored;
          if (outbox.isEmpty && isUnchanged) forBrowser.set(key, null);
        },
      });
      this.#queue(key, outbox, () => outbox.open());
      return outbox;
    });
  }

  /**
   * Goes on to a new game, which is asked for once every earlier move has been answered.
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
    // Keys sort in the order that their games came onto a board.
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
