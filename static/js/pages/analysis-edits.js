// Sends the analysis board's edits in order, and draws the answers.
//
// An edit waits in the form as a hidden field until it is answered. The server keeps nothing, so
// sending one again is safe, and so is letting the browser send the whole form instead.

import { byId, setAttribute, setText, showAddress } from "../dom.js";
import { message } from "../messages.js";

const RETRY_MS = 1000;
const TIMEOUT_MS = 10_000;
/** The most edits that the server accepts in one request. */
const MAX_EDITS = 100;
/** @type {Partial<Record<string, string>>} The state of each glyph that is not a digit. */
const STATES = { H: "covered", F: "flag", "!": "mine", S: "supposed-safe" };
const SQUARE_ATTRIBUTES = ["value", "data-state", "aria-label", "data-hint", "title"];

export const form = byId("editor", HTMLFormElement);
export const squares = squaresOf(document);

/** @type {{ field: HTMLInputElement, square?: HTMLInputElement }[]} */
const waiting = [];
let isSending = false;

/**
 * @param {Document} page
 * @returns {HTMLInputElement[]}
 */
function squaresOf(page) {
  return [...(page.querySelector("#editor .field")?.querySelectorAll("input") ?? [])];
}

/**
 * @param {HTMLInputElement} square
 * @param {string} glyph
 */
export function edit(square, glyph) {
  clear(square);
  square.dataset.state = STATES[glyph] ?? glyph;
  square.value = glyph;
  queue(`${square.name}=${glyph}`, square);
}

/**
 * Removes a square's odds and proof marks, which an edit makes stale.
 * @param {HTMLInputElement} square
 */
function clear(square) {
  const cell = /** @type {HTMLElement} */ (square.parentElement);
  for (const name of cell.getAttributeNames()) cell.removeAttribute(name);
  for (const piece of cell.querySelectorAll("i")) piece.remove();
  for (const name of ["data-hint", "title"]) square.removeAttribute(name);
}

/**
 * @param {string} value
 * @param {HTMLInputElement} [square]
 */
function queue(value, square) {
  const field = Object.assign(document.createElement("input"), {
    type: "hidden",
    name: "edit",
    value,
  });
  byId("state", HTMLElement).before(field);
  waiting.push({ field, square });
  form.setAttribute("aria-busy", "true");
  if (!isSending) send();
}

async function send() {
  isSending = true;
  while (waiting.length > 0) {
    const count = Math.min(waiting.length, MAX_EDITS);
    const reply = await ask();
    setText(byId("unsent", HTMLElement), reply ? "" : message("analysis-unsent"));
    if (!reply) {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (!fits(reply.page)) {
      form.submit();
      break;
    } else {
      for (const { field } of waiting.splice(0, count)) field.remove();
      draw(reply.page);
      showAddress(reply.address);
    }
  }
  form.removeAttribute("aria-busy");
  isSending = false;
}

/** @returns {Promise<{ page: Document, address: string } | null>} The reply, or null to retry. */
async function ask() {
  const body = new URLSearchParams(
    [...new FormData(form)].map(([name, value]) => [name, `${value}`]),
  );
  body.delete("edit");
  for (const { field } of waiting.slice(0, MAX_EDITS)) body.append("edit", field.value);
  try {
    const reply = await fetch(form.action, {
      method: "POST",
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const isAnswer = reply.status !== 429 && page.getElementById("editor") !== null;
    return isAnswer ? { page, address: reply.url } : null;
  } catch {
    return null;
  }
}

/**
 * @param {Document} page
 * @returns {boolean} Whether `page` has the same squares as this page, and no size error.
 */
function fits(page) {
  const last = squaresOf(page).at(-1);
  return last?.name === squares.at(-1)?.name && !page.getElementById("size-mistake");
}

/**
 * Copies the server's `page` into this one. Squares are not replaced, so a press or focus survives.
 * @param {Document} page
 */
function draw(page) {
  const edited = new Set(waiting.map(({ square }) => square));
  for (const [index, source] of squaresOf(page).entries()) {
    const square = squares[index];
    if (edited.has(square) || !source.parentElement) continue;
    clear(square);
    for (const name of SQUARE_ATTRIBUTES) setAttribute(square, name, source.getAttribute(name));
    for (const { name, value } of source.parentElement.attributes)
      square.parentElement?.setAttribute(name, value);
    square.after(...source.parentElement.querySelectorAll("i"));
  }
  for (const id of ["state", "answer", "findings"]) {
    const [source, target] = [page.getElementById(id), byId(id, HTMLElement)];
    setAttribute(target, "class", source?.getAttribute("class") ?? null);
    if (target.innerHTML !== source?.innerHTML)
      target.replaceChildren(...(source?.childNodes ?? []));
  }
  for (const [selector, name] of [
    ["#undo", "aria-disabled"],
    ["[name=mines]", "aria-invalid"],
  ]) {
    const target = form.querySelector(selector);
    if (target)
      setAttribute(target, name, page.querySelector(selector)?.getAttribute(name) ?? null);
  }
  // Keep a half-typed mine count, unless the server's count has changed.
  const [total, shown] = [page, form].map((root) => root.querySelector("[name=mines]"));
  if (
    total instanceof HTMLInputElement &&
    shown instanceof HTMLInputElement &&
    total.defaultValue !== shown.defaultValue
  ) {
    shown.value = shown.defaultValue = total.defaultValue;
  }
}

byId("undo", HTMLButtonElement).addEventListener("click", (event) => {
  event.preventDefault();
  queue("undo");
});
