// Copy buttons. Each copies the text field beside it.

import { message } from "./messages.js";

const SHOWN_MS = 2000;

document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLElement) || !target.matches("[data-copy]")) return;
  const field = target.parentElement?.querySelector("input");
  if (!field) return;
  field.select();
  // Plain http has no Clipboard API, so fall back to `execCommand`.
  const isCopied = await Promise.resolve()
    .then(() => navigator.clipboard.writeText(field.value))
    .then(() => true)
    .catch(() => document.execCommand("copy"));
  target.textContent = isCopied ? message("copy-done") : message("copy-selected");
  setTimeout(() => target.replaceChildren(message("copy-button")), SHOWN_MS);
});
