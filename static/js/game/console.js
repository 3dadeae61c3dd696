// Draws the controls around the board: the smiley, the buttons, the timer and the pause cover.

import { byId, setAttribute, setText } from "../dom.js";
import { message } from "../messages.js";
import { playSound } from "../sound.js";
import { Clock } from "./clock.js";

/** @import { Overlay } from "./overlay.js" */

export class Console {
  #root;
  #overlay;
  #clock = new Clock(byId("timer", HTMLElement));
  /** The count of clicks, which only a setting shows. */
  #clicks = document.getElementById("clicks");

  /**
   * @param {HTMLElement} root
   * @param {Overlay} overlay
   */
  constructor(root, overlay) {
    this.#root = root;
    this.#overlay = overlay;
  }

  /** @param {readonly string[]} pending The moves that are still unanswered. */
  draw(pending) {
    const [root, { isDealing, board }] = [this.#root, this.#overlay];
    const [status, served] = [this.#overlay.status(pending), board.table.dataset];
    const isAbandoned = !isDealing && "abandoned" in served;
    const hasJustEnded = status !== root.dataset.status && !isAbandoned;
    if (hasJustEnded && (status === "won" || status === "lost")) playSound(status);
    setAttribute(root, "data-status", status);
    root.toggleAttribute("data-abandoned", isAbandoned);
    root.toggleAttribute("data-routine", isDealing || "routine" in served);
    root.toggleAttribute("data-dealing", isDealing);
    if (isDealing) root.removeAttribute("data-beside");
    board.table.toggleAttribute("data-hidden", status === "paused" || isDealing);

    const isPausing = this.#overlay.willBePaused(pending);
    drawPause(isPausing);
    if (this.#clicks) setText(this.#clicks, isDealing ? "0" : (served.clicks ?? "0"));
    if (served.lives) drawLives(served.lives);
    setAttribute(byId("window", HTMLElement), "data-cover", coverText(isPausing, served));
    setAttribute(byId("hint", HTMLElement), "data-method", served.method ?? null);
    // The clock keeps running until the server confirms a pause.
    this.#clock.sync(isDealing ? "ready" : served.status, served.elapsed);
  }
}

/** @param {string} lives How many lives a racer has left, or `unlimited`. */
function drawLives(lives) {
  const counter = document.getElementById("lives");
  if (!counter || counter.dataset.lives === lives) return;
  counter.dataset.lives = lives;
  counter.textContent = lives;
}

/** @param {boolean} isPausing */
function drawPause(isPausing) {
  const pause = document.getElementById("pause");
  // A race cannot be paused.
  if (!pause) return;
  setAttribute(pause, "value", isPausing ? "resume" : "pause");
  setText(pause, isPausing ? message("tool-resume") : message("tool-pause"));
}

/**
 * @param {boolean} isPausing
 * @param {DOMStringMap} served The board's `data-` attributes.
 * @returns {string}
 */
function coverText(isPausing, served) {
  if (!isPausing) return message("game-resuming");
  return served.status === "paused" ? message("game-paused") : message("game-pausing");
}
