// Keeps a race page up to date. Events update the progress bars, and htmx fetches other changes.

import { byId, onHtmx, setAttribute, setText } from "../dom.js";
import { message } from "../messages.js";
import { RETRY_MS, streamRoom } from "./stream.js";

/** @import { State } from "./stream.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} [redrawn]
 * @property {() => void} [progressed]
 * @property {(element: Element, glyphs: string) => void} [boardChanged]
 */

/** The delay of the first announcement. Screen readers skip a live region filled during load. */
const FIRST_NEWS_MS = 300;

const roomAddress = () => byId("race", HTMLElement).dataset.room ?? "";
const offline = () => byId("offline", HTMLElement);
const isOffline = () => offline().textContent !== "";

/** @returns {HTMLElement} The list of racers. Its `data-` attributes describe the round. */
export const strip = () => byId("strip", HTMLElement);

/**
 * Navigates to the room once the server is up, since the browser's error page would never retry.
 * @param {{ isUrgent: boolean }} options If urgent, an open stream counts as the server being up.
 */
export async function goToRoom({ isUrgent }) {
  const isUp = async () => (await fetch(roomAddress(), { method: "HEAD" }).catch(() => null))?.ok;
  while (!(isUrgent && navigator.onLine && !isOffline()) && !(await isUp())) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  location.replace(roomAddress());
}

/** @param {Listener} listener */
export function followRoom(listener) {
  /** @type {State | undefined} */
  let latest;
  let isFetching = false;
  /** @type {State | undefined} The latest state when the current fetch began. */
  let fetchedFor;
  /** @type {Element | null | undefined} The live part that had the focus before the last swap. */
  let focusedPart;
  const race = byId("race", HTMLElement);

  function refetch() {
    if (isFetching) return;
    [isFetching, fetchedFor] = [true, latest];
    // htmx starts listening in a task of its own, which may come after the first event.
    htmx.process(race);
    race.dispatchEvent(new Event("stale"));
  }

  onHtmx(race, "after:request", ({ response }, event) => {
    focusedPart = document.activeElement?.closest("[data-live]");
    if (response.status !== 200) event.preventDefault();
  });
  onHtmx(race, "finally:request", ({ status }) => {
    const isSwapped = status === "swapped";
    if (isSwapped) {
      keepFocusIn(focusedPart);
      announce();
      listener.redrawn?.();
    }
    setTimeout(
      () => {
        isFetching = false;
        const isCurrent = latest?.version === strip().dataset.version;
        if (latest && (isCurrent || !isSwapped || latest !== fetchedFor)) show(latest);
      },
      isSwapped ? 0 : RETRY_MS,
    );
  });

  /** @param {State} state */
  function show(state) {
    latest = state;
    if (state.version === strip().dataset.version) drawProgress(state, listener);
    else refetch();
  }

  streamRoom(
    roomAddress(),
    (state) => {
      setText(offline(), "");
      show(state);
    },
    () => setText(offline(), message("race-offline")),
  );
  listener.redrawn?.();
  setTimeout(announce, FIRST_NEWS_MS);
}

/**
 * Focuses the first control of `part` if the one that had the focus there has gone.
 * @param {Element | null | undefined} part
 */
function keepFocusIn(part) {
  if (!part || part.contains(document.activeElement)) return;
  const control = part.querySelector("[type=submit], [tabindex], a, button");
  if (control instanceof HTMLElement) control.focus();
}

function announce() {
  setText(byId("announcer", HTMLElement), byId("news", HTMLElement).textContent ?? "");
}

/**
 * @param {State} state
 * @param {Listener} listener
 */
function drawProgress({ left, racers }, { boardChanged, progressed }) {
  const seconds = document.querySelector("#left b");
  if (seconds && left !== null) setText(seconds, String(left));
  for (const [seat, progress, status, glyphs] of racers) {
    const racer = document.querySelector(`[data-racer="${seat}"]`);
    const [bar, figure] = [racer?.querySelector("progress"), racer?.querySelector("b")];
    if (racer && glyphs) boardChanged?.(racer, glyphs);
    if (!racer || !bar || status !== "playing") continue;
    setAttribute(racer, "data-progress", String(progress));
    setAttribute(bar, "value", String(progress));
    if (figure) setText(figure, figure.textContent?.replace(/\d+/, String(progress)) ?? "");
  }
  progressed?.();
}
