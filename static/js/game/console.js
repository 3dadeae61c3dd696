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
    board.table.toggleAttribute("data-hidden", status === "paused" || isDealing);

    const isPausing = this.#overlay.willBePaused(pending);
    drawTools(isPausing, served);
    setAttribute(byId("window", HTMLElement), "data-cover", coverText(isPausing, served));
    setAttribute(byId("hint", HTMLElement), "data-method", served.method ?? null);
    // The clock keeps running until the server confirms a pause.
    this.#clock.sync(isDealing ? "ready" : served.status, served.elapsed);
  }
}

/**
 * @param {boolean} isPausing
 * @param {DOMStringMap} served The board's `data-` attributes.
 */
function drawTools(isPausing, served) {
  const pause = document.getElementById("pause");
  // A race has none of these buttons.
  if (!pause) return;
  setAttribute(pause, "value", isPausing ? "resume" : "pause");
  setText(pause, isPausing ? message("tool-resume") : message("tool-pause"));
  setAttribute(byId("odds", HTMLElement), "aria-checked", served.showsOdds ?? "false");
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
