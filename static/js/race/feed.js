// Keeps a race page up to date. Events update the progress bars, and other changes fetch HTML.

import { byId, setAttribute, setText } from "../dom.js";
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

const { room = "", source: markupAddress = "" } = byId("race", HTMLElement).dataset;
const offline = byId("offline", HTMLElement);
const isOffline = () => offline.textContent !== "";

/** @returns {HTMLElement} The list of racers, which is replaced whenever the room changes. */
export const strip = () => byId("strip", HTMLElement);

/** The HTML last served for each live element, by id, so that unchanged ones are not replaced. */
const served = new Map(
  [...document.querySelectorAll("[data-live]")].map((part) => [part.id, markupOf(part)]),
);

/**
 * Returns an element's HTML for comparison, without the name field or the random idempotency key.
 * @param {Element} part
 */
function markupOf(part) {
  return part.outerHTML.replace(/name="newcomer" value="\w+"|<input name="name"[^>]*>/g, "");
}

/**
 * Navigates to the room once the server is up, since the browser's error page would never retry.
 * @param {{ isUrgent: boolean }} options If urgent, an open stream counts as the server being up.
 */
export async function goToRoom({ isUrgent }) {
  const isUp = async () => (await fetch(room, { method: "HEAD" }).catch(() => null))?.ok;
  while (!(isUrgent && navigator.onLine && !isOffline()) && !(await isUp())) {
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
  location.replace(room);
}

/** @param {Listener} listener */
export function followRoom(listener) {
  /** @type {EventSource | undefined} */
  let source;
  /** @type {State | undefined} */
  let latest;
  let [timer, isFetching] = [0, false];

  async function refetch() {
    if (isFetching) return;
    isFetching = true;
    const known = latest;
    const reply = await fetch(markupAddress).catch(() => null);
    const markup = reply?.ok ? await reply.text().catch(() => "") : "";
    if (markup) {
      replaceParts(new DOMParser().parseFromString(markup, "text/html"));
      listener.redrawn();
    } else {
      await new Promise((resume) => setTimeout(resume, RETRY_MS));
    }
    isFetching = false;
    if (latest && (!markup || latest !== known)) show(latest);
  }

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
      timer = setTimeout(() => refetch().then(connect), HIDDEN_POLL_MS);
      return;
    }
    source = new EventSource(`${room}/events`);
    timer = setTimeout(reconnect, SILENCE_MS);
    source.addEventListener("message", ({ data }) => {
      clearTimeout(timer);
      timer = setTimeout(reconnect, SILENCE_MS);
      setText(offline, "");
      show(JSON.parse(data));
    });
    // `EventSource` stops retrying after a proxy's error page, so reconnect here.
    source.addEventListener("error", reconnect);
  }

  function reconnect() {
    clearTimeout(timer);
    source?.close();
    timer = setTimeout(connect, isOffline() ? RETRY_MS : 0);
    setText(offline, message("race-offline"));
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  listener.redrawn();
  setTimeout(announce, FIRST_NEWS_MS);
}

/** @param {Document} page */
function replaceParts(page) {
  for (const part of page.querySelectorAll("[data-live]")) {
    const old = document.getElementById(part.id);
    if (!old || served.get(part.id) === markupOf(part)) continue;
    served.set(part.id, markupOf(part));
    const hadFocus = old.contains(document.activeElement);
    old.replaceWith(part);
    const control = part.querySelector("[type=submit], [tabindex], a, button");
    if (hadFocus && control instanceof HTMLElement) control.focus();
  }
  announce();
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
    if (!racer || !bar || !figure || status !== "playing") continue;
    setAttribute(racer, "data-progress", String(progress));
    setAttribute(bar, "value", String(progress));
    setText(figure, figure.textContent?.replace(/\d+/, String(progress)) ?? "");
    if (glyphs) boardChanged?.(racer, glyphs);
  }
  progressed?.();
}
