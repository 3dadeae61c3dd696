// Keeps a board that is too large for the address in the browser's history, so that it survives a reload.

import { byId, hiddenFields } from "../dom.js";

/** @param {HTMLFormElement} form The editor's form, which the server has just filled in. */
export function keepInHistory(form) {
  if (new URLSearchParams(location.search).has("position")) return;
  history.replaceState({ fields: hiddenFields(form) }, "");
}

/**
 * Asks the server for the board that this history entry held, if the page shows another.
 * @param {HTMLFormElement} form
 */
export function restoreFromHistory(form) {
  /** @type {[name: string, value: string][] | undefined} */
  const kept = history.state?.fields;
  if (!kept || JSON.stringify(kept) === JSON.stringify(hiddenFields(form))) {
    return keepInHistory(form);
  }
  const field = (/** @type {[string, string]} */ [name, value]) =>
    Object.assign(document.createElement("input"), { type: "hidden", name, value });
  byId("state", HTMLElement).replaceChildren(...kept.map(field));
  // The size on the page is the other board's, and sending it would resize this one.
  for (const box of byId("size", HTMLElement).querySelectorAll("input")) box.disabled = true;
  form.submit();
}
