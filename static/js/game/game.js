// A game in play: it turns presses into moves, and updates the page as the server replies.

import { Board } from "../board/board.js";
import { onPatch } from "../board/patch.js";
import { byId, hiddenFields, setAttribute, setHiddenFields, showAddress } from "../dom.js";
import { playSound } from "../sound.js";
import { timeStatus } from "../speech.js";
import { Console } from "./console.js";
import { Delivery } from "./network/delivery.js";
import { Notice } from "./network/notice.js";
import { Overlay } from "./overlay.js";

/** @import { Square } from "../board/board.js" */
/** @import { Failure } from "./network/server.js" */

/** The `data-` attributes of the board that the server decides. The rest belong to this page. */
const SERVER_DATA =
  "status elapsed mines mines-left clicks lives ranked shows-odds routine veiled abandoned welcome variant method";

/** It dispatches `patched` when a reply has been drawn on the board. */
export class Game extends EventTarget {
  root;
  board;
  overlay;
  delivery;
  /** The form that takes moves. */
  form = byId("play", HTMLFormElement);
  /** Whether the game is part of a race, which allows no pause, help or restart. */
  isRace;

  #restartForm = byId("restart", HTMLFormElement);
  /** The forms' `revision` fields. They are found once, as a search would pass every square. */
  #revisionFields = document.querySelectorAll("[name=revision]");
  /** The address that the page's forms send moves to. */
  #address;
  #console;
  #notice;

  /** @param {HTMLElement} root The `#game` element. */
  constructor(root) {
    super();
    this.root = root;
    this.isRace = root.hasAttribute("data-race");
    this.board = Board.within(this.form);
    this.overlay = new Overlay(this.board);
    this.#console = new Console(root, this.overlay);
    this.#notice = new Notice(root.dataset.health ?? "");
    const { revision, ticket } = Object.fromEntries(hiddenFields(this.form));
    this.#address = this.form.getAttribute("action") ?? "";
    this.delivery = new Delivery(
      this.#restartForm.action,
      { address: this.#address, ticket, revision: Number(revision) },
      { answered: () => this.#answered(), troubled: (failure) => this.#troubled(failure) },
    );
    onPatch((table) => this.#patch(table));
  }

  /** @returns {boolean} */
  get isOver() {
    return ["won", "lost"].includes(this.overlay.status(this.delivery.pending));
  }

  /** @returns {boolean} Whether the game is shown as paused, with its squares hidden. */
  get isPaused() {
    return this.overlay.status(this.delivery.pending) === "paused";
  }

  /** @returns {boolean} Whether the game is in progress and past its first move. */
  get isAtStake() {
    const { pending, outbox } = this.delivery;
    const isBegun =
      this.overlay.status(pending) !== "ready" || pending.some((move) => /^open/.test(move));
    return isBegun && !this.isOver && outbox.viewer.revision + pending.length > 1;
  }

  /** @param {string} move A move as text, such as `open 3 4` or `pause`. */
  play(move) {
    if (this.isOver) return;
    this.delivery.outbox.push(move);
    this.redraw();
  }

  /**
   * @param {Square} square
   * @param {"open" | "chord" | "flag" | "unflag"} verb
   */
  playOn(square, verb) {
    if (this.isOver || this.isPaused) return;
    const before = this.overlay.countOpening();
    this.play([verb, ...this.board.placeOf(square)].join(" "));
    if (verb === "flag" || verb === "unflag") playSound(verb);
    else if (this.overlay.countOpening() > before) playSound("open");
  }

  togglePause() {
    if (this.isRace) return;
    this.play(this.overlay.willBePaused(this.delivery.pending) ? "resume" : "pause");
  }

  /** Starts a new game of the same size. The board is covered at once, and clicks are queued. */
  restart() {
    if (this.isRace || this.overlay.isDealing) return;
    const form = this.#restartForm;
    this.delivery.deal(form.getAttribute("action") ?? "", hiddenFields(form));
    this.overlay.isDealing = true;
    this.redraw();
  }

  redraw() {
    const pending = this.isOver ? [] : this.delivery.pending;
    this.overlay.showPending(pending);
    this.#console.draw(pending);
  }

  /** @param {HTMLTableElement} reply The board's new attributes, and the squares that changed. */
  #patch(reply) {
    for (const name of SERVER_DATA.split(" ")) {
      setAttribute(this.board.table, `data-${name}`, reply.getAttribute(`data-${name}`));
    }
    const changes = reply.querySelectorAll("input");
    timeStatus(changes.length);
    this.board.copy(changes);
    this.dispatchEvent(new Event("patched"));
  }

  #answered() {
    this.#notice.clear();
    const { parcel, viewer } = this.delivery.outbox;
    if (!parcel.ticket) {
      if (this.overlay.isDealing) showAddress(pageOf(parcel.address));
      this.overlay.isDealing = false;
      if (parcel.address !== this.#address) this.#pointFormsAt(parcel.address);
      for (const field of this.#revisionFields) setAttribute(field, "value", `${viewer.revision}`);
    }
    this.redraw();
  }

  /** @param {string} address The address for the moves of the game that is now on the board. */
  #pointFormsAt(address) {
    this.#address = address;
    for (const form of this.root.querySelectorAll("form[action$='/moves']")) {
      form.setAttribute("action", address);
    }
    setHiddenFields("replaces", pageOf(address).split("/").pop() ?? "");
  }

  /** @param {Failure} failure */
  #troubled(failure) {
    const isDealRefused = this.overlay.isDealing && !this.delivery.outbox.parcel.deal;
    // Resubmitting the new-game request as a plain form shows the error page.
    if (isDealRefused) return this.#restartForm.submit();
    if (failure.kind === "out-of-step") return location.reload();
    const { status, variant } = this.board.table.dataset;
    const needsSearch = status === "ready" && (variant === "no-guess" || variant === "hard");
    this.#notice.explain(failure, { isStored: this.delivery.isStored, needsSearch });
    this.redraw();
  }
}

/**
 * @param {string} movesAddress
 * @returns {string} The address of that game's page.
 */
export function pageOf(movesAddress) {
  return movesAddress.replace(/\/moves$/, "");
}
