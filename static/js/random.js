// Random names for what a page asks the server for.

/** @returns {string} A token, as the server reads them. */
export function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
