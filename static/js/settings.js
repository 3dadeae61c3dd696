// The player's settings, as data attributes of `<html>`. A change in one tab reaches the others.

import { forBrowser } from "./storage.js";

/** The storage key. It includes the home page's path, so sites on one host have separate settings. */
const KEY = `settings ${document.querySelector(".brand")?.getAttribute("href")}`;
/** @type {Partial<Record<string, string>>} Media queries, as in `Frame::theme_sheet`. */
const THEME_MEDIA = { auto: "(prefers-color-scheme: dark)", light: "not all" };

export const settings = document.documentElement.dataset;

/** The timestamp of the last shared settings seen. Any from before this page loaded are stale. */
let seenAt = 0;

/** @param {Record<string, string | undefined>} changes */
export function applySettings(changes) {
  Object.assign(settings, changes);
  const sheet = document.getElementById("theme");
  if (sheet instanceof HTMLLinkElement) {
    const address = new URL(settings.theme === "classic" ? "classic.css" : "dark.css", sheet.href);
    if (sheet.href !== address.href) sheet.href = address.href;
    sheet.media = THEME_MEDIA[settings.theme ?? ""] ?? "all";
  }
  document.dispatchEvent(new Event("settings"));
}

/** Tells the other tabs of settings that the server has saved. */
export function shareSettings() {
  seenAt = Date.now();
  forBrowser.set(KEY, { at: seenAt, values: { ...settings } });
}

function catchUp() {
  const shared = forBrowser.get(KEY);
  if (!shared || shared.at === seenAt) return;
  seenAt = shared.at;
  applySettings(shared.values);
}

export function followOtherTabs() {
  seenAt = forBrowser.get(KEY)?.at;
  addEventListener("storage", catchUp);
  // A page in the back/forward cache misses `storage` events.
  addEventListener("pageshow", catchUp);
}
