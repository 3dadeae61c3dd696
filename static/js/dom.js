// Typed DOM helpers.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`The page has no ${type.name} #${id}`);
}

/**
 * Sets or removes an attribute, and costs no style work if it is already right.
 * @param {Element} element
 * @param {string} name
 * @param {string | null} value
 */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Sets text only if it differs, because a live region reads out every change.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * @param {HTMLFormElement} form
 * @returns {[string, string][]}
 */
export function hiddenFields(form) {
  return [...form.querySelectorAll("input[type=hidden]")].map((field) => [
    field.getAttribute("name") ?? "",
    field.getAttribute("value") ?? "",
  ]);
}

/**
 * Sets a hidden field in every form that has it.
 * @param {string} name
 * @param {string} value
 */
export function setHiddenFields(name, value) {
  for (const field of document.querySelectorAll(`[type=hidden][name=${name}]`)) {
    setAttribute(field, "value", value);
  }
}

/**
 * @param {Event} event
 * @returns {boolean} Whether the event is for a text field or a dialog, and so is no shortcut.
 */
export function isTyping({ target }) {
  return target instanceof Element && target.closest("input:not([type]), dialog") !== null;
}

/**
 * Listens to one stage of the requests that htmx makes for `element`.
 * @param {Element} element
 * @param {"config:request" | "after:request" | "finally:request"} stage
 * @param {(context: any, event: Event) => void} listener It gets htmx's context for the request.
 */
export function onHtmx(element, stage, listener) {
  element.addEventListener(`htmx:${stage}`, (event) => {
    listener(/** @type {CustomEvent} */ (event).detail.ctx, event);
  });
}

/**
 * Returns a key's name, such as `f`, `Home` or `Ctrl+Home`. It is empty if Alt or Meta is held.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function keyName({ key = "", code, ctrlKey, altKey, metaKey }) {
  if (altKey || metaKey) return "";
  // On a Cyrillic or Greek layout, use the key's physical position.
  const latin = /^[^\p{ASCII}]$/u.test(key) && code.startsWith("Key") ? code.slice(3) : key;
  return (ctrlKey ? "Ctrl+" : "") + (latin.length === 1 ? latin.toLowerCase() : latin);
}

/**
 * Returns the digit on a key of the number row, even on a layout such as AZERTY where it needs Shift.
 * For any other key it returns {@link keyName}.
 * @param {KeyboardEvent} event
 * @returns {string}
 */
export function digitOrKeyName(event) {
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  const isPlain = !(event.shiftKey || event.ctrlKey || event.altKey || event.metaKey);
  return digit && isPlain ? digit : keyName(event);
}

/**
 * Changes the address without adding to the history.
 * @param {string} address
 */
export function showAddress(address) {
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari throws when this is called too often. The old address still works.
  }
}

/**
 * Keeps the second half of a double click from pressing a control in `panel`. That is for a panel
 * which the first half may have brought under the pointer.
 * @param {HTMLElement} panel
 */
export function ignoreSecondClicks(panel) {
  let hadFirstClick = false;
  /** @param {MouseEvent} event */
  function notice(event) {
    const isInside = event.target instanceof Node && panel.contains(event.target);
    if (event.detail <= 1) hadFirstClick = isInside;
    else if (isInside && !hadFirstClick) event.preventDefault();
  }
  addEventListener("click", notice, { capture: true });
}
