// Random ids, such as idempotency keys.

/** @returns {string} 16 hex digits, the format of the server's `Token`. */
export function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
