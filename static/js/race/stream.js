// Keeps a tab connected to a room's server-sent events.
//
// A browser opens only six connections to a site. So only the tabs that were used last keep their
// streams open. Any other tab connects now and then, takes one event, and hangs up.

import { randomName } from "../random.js";

/**
 * @typedef {[seat: number, progress: number, status: string, board: string | null]} Racer
 * @typedef {{ version: string, left: number | null, dealt: number | null, racers: Racer[] }} State
 */

export const RETRY_MS = 1500;
/** The silence after which a stream counts as dead. The server sends an event every 10 seconds. */
const SILENCE_MS = 25_000;
const MAX_STREAMING_TABS = 2;
const VISIBLE_POLL_MS = 1000;
/** The poll interval of a hidden tab, which only has to keep its player present. */
const HIDDEN_POLL_MS = 15_000;

/**
 * @param {string} room The address of the room.
 * @param {(state: State) => void} received
 * @param {() => void} [dropped] Called each time that the connection fails.
 */
export function streamRoom(room, received, dropped) {
  const [tabs, thisTab] = [new BroadcastChannel("room-streams"), randomName()];
  /** @type {Set<string>} The tabs that have been used since this one was. */
  const newerTabs = new Set();
  /** @type {EventSource | undefined} */
  let source;
  let [timer, hasFailed] = [0, false];

  const mayStream = () => !document.hidden && newerTabs.size < MAX_STREAMING_TABS;

  /** @param {number} delay */
  function connectAfter(delay) {
    clearTimeout(timer);
    source?.close();
    timer = setTimeout(connect, delay);
  }

  function connect() {
    source = new EventSource(`${room}/events`);
    timer = setTimeout(fail, SILENCE_MS);
    source.addEventListener("message", ({ data }) => {
      clearTimeout(timer);
      [timer, hasFailed] = [setTimeout(fail, SILENCE_MS), false];
      pollIfCrowded();
      received(JSON.parse(data));
    });
    // `EventSource` stops retrying after a proxy's error page, so reconnect here.
    source.addEventListener("error", fail);
  }

  function fail() {
    connectAfter(hasFailed ? RETRY_MS : 0);
    hasFailed = true;
    dropped?.();
  }

  function pollIfCrowded() {
    if (mayStream() || source?.readyState === EventSource.CLOSED) return;
    connectAfter(document.hidden ? HIDDEN_POLL_MS : VISIBLE_POLL_MS);
  }

  function claimStream() {
    if (document.hidden && source) return pollIfCrowded();
    newerTabs.clear();
    if (!document.hidden) tabs.postMessage(thisTab);
    if (!source || source.readyState === EventSource.CLOSED) connectAfter(0);
  }

  tabs.addEventListener("message", ({ data }) => {
    newerTabs.add(data);
    pollIfCrowded();
  });
  document.addEventListener("visibilitychange", claimStream);
  addEventListener("focus", claimStream);
  addEventListener("offline", fail);
  claimStream();
}
