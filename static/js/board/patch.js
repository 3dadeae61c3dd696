// Lets htmx swap a reply into a board without replacing its squares.

/**
 * Registers the swap style `patch`. htmx then hands the reply's table to `apply`.
 * @param {(table: HTMLTableElement) => void} apply
 */
export function onPatch(apply) {
  htmx.registerExtension("patch", {
    /**
     * @param {string} style
     * @param {HTMLElement} _target
     * @param {DocumentFragment} fragment
     */
    handle_swap(style, _target, fragment) {
      if (style !== "patch") return false;
      const table = fragment.querySelector("table");
      if (table) apply(table);
      return [];
    },
  });
}
