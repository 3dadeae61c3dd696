// JSON values in `localStorage` and `sessionStorage`. The page must still work if they are blocked.

class Shelf {
  #area;

  /** @param {() => Storage} area A function, because even accessing a blocked storage throws. */
  constructor(area) {
    this.#area = area;
  }

  /**
   * @param {string} key
   * @returns {any} The value, or `null`.
   */
  get(key) {
    try {
      return JSON.parse(this.#area().getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value `null` removes it.
   * @returns {boolean} Whether the browser allowed it.
   */
  set(key, value) {
    try {
      if (value === null) this.#area().removeItem(key);
      else this.#area().setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  /** @returns {string[]} */
  keys() {
    try {
      return Object.keys(this.#area());
    } catch {
      return [];
    }
  }
}

export const forBrowser = new Shelf(() => localStorage);
export const forTab = new Shelf(() => sessionStorage);
