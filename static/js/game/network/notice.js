// Tells the player when their moves are not getting through.

import { byId, setText } from "../../dom.js";
import { message } from "../../messages.js";

/** @import { Failure } from "./server.js" */

const PROBE_TIMEOUT_MS = 1500;

export class Notice {
  #element = byId("notice", HTMLElement);
  #healthAddress;
  /** The number of notices shown, so that a slow health check cannot overwrite a newer notice. */
  #version = 0;

  /** @param {string} healthAddress The URL that says whether the server is up. */
  constructor(healthAddress) {
    this.#healthAddress = healthAddress;
    visualViewport?.addEventListener("resize", () => this.#followZoom());
    visualViewport?.addEventListener("scroll", () => this.#followZoom());
  }

  clear() {
    this.#show("");
  }

  /**
   * @param {Failure} failure
   * @param {{ isStored: boolean, needsSearch: boolean }} moves Whether the pending moves are in
   *   storage, and whether they make the server generate a board, which can be slow.
   */
  async explain({ kind, explanation }, { isStored, needsSearch }) {
    if (kind === "refused") return this.#show(explanation);
    if (kind === "silent" && needsSearch) {
      const before = this.#version;
      const isSearching = await this.#isServerUp();
      if (this.#version !== before) return;
      if (isSearching) return this.#show(message("notice-searching"));
    }
    const cause = explanation || message("notice-no-answer");
    this.#show(
      isStored ? message("notice-waiting", { cause }) : message("notice-waiting-here", { cause }),
    );
  }

  /** @param {string} text */
  #show(text) {
    this.#version += 1;
    setText(this.#element, text);
    this.#followZoom();
  }

  /** During pinch zoom the notice's own place may be off screen, so it floats in the visible part. */
  #followZoom() {
    if (!visualViewport || !this.#element.textContent) return;
    const { offsetLeft, offsetTop, width, scale } = visualViewport;
    const isZoomed = this.#element.toggleAttribute("data-floating", scale > 1);
    const place = `left: ${offsetLeft + width / 2}px; top: ${offsetTop}px; --unzoom: ${1 / scale}`;
    this.#element.style.cssText = isZoomed ? place : "";
  }

  /** @returns {Promise<boolean>} */
  async #isServerUp() {
    try {
      const signal = AbortSignal.timeout(PROBE_TIMEOUT_MS);
      return (await fetch(this.#healthAddress, { signal, cache: "no-store" })).ok;
    } catch {
      return false;
    }
  }
}
