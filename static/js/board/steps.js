// The keys that move the focus around a grid.

const PAGE_ROWS = 5;

/** @type {Partial<Record<string, [down: number, right: number]>>} Each key's offset. */
const STEPS = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  "Ctrl+Home": [-Infinity, -Infinity],
  "Ctrl+End": [Infinity, Infinity],
  PageUp: [-PAGE_ROWS, 0],
  PageDown: [PAGE_ROWS, 0],
};

/**
 * @param {string} key A key's name, from `keyName`.
 * @returns {boolean}
 */
export function isStep(key) {
  return key in STEPS;
}

/**
 * @param {string} key
 * @param {number[]} from A row and a column, counted from 1.
 * @param {number[]} last The row and column of the last square.
 * @param {boolean} isTurned Whether rows and columns are swapped on the screen.
 * @returns {number[]} The row and column that the key leads to.
 */
export function stepFrom(key, from, last, isTurned) {
  const [down, right] = STEPS[key] ?? [0, 0];
  const by = isTurned ? [right, down] : [down, right];
  return from.map((at, axis) => Math.min(Math.max(at + by[axis], 1), last[axis]));
}
