// Copy buttons. Each copies the text field beside it.

import { message } from "./messages.js";

const SHOWN_MS = 2000;

/** @param {MouseEvent} event */
async function copy({ target }) {
  // A browser that translates the page wraps the button's text in elements of its own.
  const button = target instanceof Element ? target.closest("[data-copy]") : null;
  const field = button?.parentElement?.querySelector("input");
  if (!button || !field) return;
  field.select();
  // Plain http has no Clipboard API, so fall back to `execCommand`.
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(() => true)
    .catch(() => document.execCommand("copy"));
  button.textContent = isCopied ? message("copy-done") : message("copy-selected");
  setTimeout(() => button.replaceChildren(message("copy-button")), SHOWN_MS);
}

export function listenToCopyButtons() {
  document.addEventListener("click", copy);
}
