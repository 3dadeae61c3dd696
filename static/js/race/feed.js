// Keeps a race page up to date. Events update the progress bars, and htmx fetches other changes.

import { byId, onHtmx, setAttribute, setText } from "../dom.js";
import { message } from "../messages.js";

/**
 * @typedef {[seat: number, progress: number, status: string, board: string | null]} Racer
 * @typedef {{ version: string, left: number | null, racers: Racer[] }} State
 *
 * @typedef {object} Listener
 * @property {() => void} redrawn
 * @property {() => void} [progressed]
 * @property {(element: Element, glyphs: string) => void} [boardChanged]
 */

const RETRY_MS = 1500;
/** The silence after which a stream counts as dead. The server sends an event every 10 seconds. */
const SILENCE_MS = 25_000;
/** The poll interval of a hidden tab, which has no stream but must keep its player present. */
const HIDDEN_POLL_MS = 15_000;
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
  /** @type {EventSource | undefined} */
  let source;
  /** @type {State | undefined} */
  let latest;
  let [timer, isFetching] = [0, false];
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
      listener.redrawn();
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

  function connect() {
    clearTimeout(timer);
    source?.close();
    if (document.hidden) {
      latest = undefined;
      timer = setTimeout(() => {
        refetch();
        connect();
      }, HIDDEN_POLL_MS);
      return;
    }
    source = new EventSource(`${roomAddress()}/events`);
    timer = setTimeout(reconnect, SILENCE_MS);
    source.addEventListener("message", ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(reconnect, SILENCE_MS);
      setText(offline(), "");
      show(JSON.parse(data));
    });
    // `EventSource` stops retrying after a proxy's error page, so reconnect here.
    source.addEventListener("error", reconnect);
  }

  function reconnect() {
    clearTimeout(timer);
    source?.close();
    timer = setTimeout(connect, isOffline() ? RETRY_MS : 0);
    setText(offline(), message("race-offline"));
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  listener.redrawn();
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
    if (!racer || !bar || !figure || status !== "playing") continue;
    setAttribute(racer, "data-progress", String(progress));
    setAttribute(bar, "value", String(progress));
    setText(figure, figure.textContent?.replace(/\d+/, String(progress)) ?? "");
  }
  progressed?.();
}
