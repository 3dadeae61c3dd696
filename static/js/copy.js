// Copy buttons, each of which copies the text field beside it, and Share buttons.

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

/**
 * Opens the device's share sheet. Without one, the text is shown and copied.
 * @param {MouseEvent} event
 */
function share(event) {
  const button = event.target instanceof Element ? event.target.closest(".share > summary") : null;
  const panel = button?.parentElement;
  if (!(panel instanceof HTMLDetailsElement) || event.defaultPrevented) return;
  event.preventDefault();
  const copyInstead = () => {
    panel.open = true;
    panel.querySelector("button")?.click();
    panel.scrollIntoView({ block: "nearest" });
  };
  if (!navigator.share) return copyInstead();
  navigator
    .share({ text: panel.querySelector("input")?.value })
    .catch(({ name }) => name === "NotAllowedError" && copyInstead());
}

export function listenToCopyButtons() {
  document.addEventListener("click", copy);
  document.addEventListener("click", share);
}
