// Translated messages for scripts. They are embedded in the page, from `locales/*/script.ftl`.

import { byId } from "./dom.js";

/** @type {Record<string, string> | undefined} */
let messages;

/**
 * @param {string} key Always a literal, so that `tests/catalogues.rs` can check it.
 * @param {Record<string, string | number>} [values] The message's arguments.
 * @returns {string}
 */
export function message(key, values = {}) {
  messages ??= JSON.parse(byId("messages", HTMLScriptElement).text);
  return (messages?.[key] ?? key).replace(/\{\$(\w+)\}/g, (_, name) => String(values[name]));
}
