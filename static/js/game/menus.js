// The drop-down menus over the board. A click outside closes them even without JavaScript.

/**
 * @param {Element[]} menus
 * @param {EventTarget | null} focused Menus that do not contain this element close.
 */
function closeAllBut(menus, focused) {
  if (!(focused instanceof Node) || focused === document.body) return;
  for (const menu of menus) {
    // On a phone, the chooser's menu is its next sibling.
    const parts = menu.matches(".chooser") ? [menu, menu.nextElementSibling] : [menu];
    if (!parts.some((part) => part?.contains(focused))) menu.removeAttribute("open");
  }
}

/**
 * Whether the focus came from `autofocus`, which may fire after this script runs.
 * @param {FocusEvent} event
 * @returns {boolean}
 */
function isAutofocus({ target, relatedTarget }) {
  return relatedTarget === null && target instanceof HTMLElement && target.autofocus;
}

export function listenToMenus() {
  // The innermost come first, so that Escape closes one at a time.
  const menus = [".sizes details, .languages", ".chooser"].flatMap((selector) => [
    ...document.querySelectorAll(selector),
  ]);
  // Close a menu when the focus leaves it, or it would cover the focused square.
  document.addEventListener("focusin", (event) => {
    if (!isAutofocus(event)) closeAllBut(menus, event.target);
  });
  document.addEventListener("keydown", ({ key }) => {
    const menu = menus.find((details) => details.hasAttribute("open"));
    if (key !== "Escape" || !menu) return;
    menu.removeAttribute("open");
    menu.querySelector("summary")?.focus();
  });
}
