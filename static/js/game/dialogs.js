// Inserts the dialogs, whose HTML arrives as text in a script element.

import { byId } from "../dom.js";

export function insertDialogs() {
  // Remove any dialog that the server rendered for use without JavaScript, to avoid a duplicate.
  for (const opened of document.querySelectorAll("dialog")) opened.remove();
  const source = byId("dialogs", HTMLScriptElement);
  source.insertAdjacentHTML("afterend", source.text);
}

/**
 * @param {"keys" | "ask" | "leave"} id
 * @returns {HTMLDialogElement}
 */
export function dialog(id) {
  return byId(id, HTMLDialogElement);
}
