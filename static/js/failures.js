// Reads the server's error replies.

/**
 * @param {number} status An HTTP status, or 0 if there was no reply.
 * @returns {boolean} Whether the same request may succeed a little later.
 */
export function isWorthRetrying(status) {
  return [0, 408, 429, 502, 503, 504].includes(status);
}

/**
 * @param {string} reply The HTML of an error reply.
 * @returns {string} The server's explanation for the player. It is empty if there is none.
 */
export function explanationIn(reply) {
  const page = new DOMParser().parseFromString(reply, "text/html");
  return page.querySelector("body > .mistake")?.textContent ?? "";
}
