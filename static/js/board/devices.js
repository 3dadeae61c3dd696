// Which device the player is using.

/** How long after a touch a browser may play it again as mouse events and a click. */
const ECHO_MS = 700;

let /** @type {"keyboard" | "mouse" | "touch"} */ device = "keyboard";
let touchedAt = -Infinity;

/** @param {PointerEvent} event */
function notePointer(event) {
  if (event.pointerType === "mouse" && isEchoOfTouch(event)) return;
  device = event.pointerType === "mouse" ? "mouse" : "touch";
  if (device === "touch") touchedAt = event.timeStamp;
}

addEventListener("pointerdown", notePointer, { capture: true });
addEventListener("pointerup", notePointer, { capture: true });
addEventListener(
  "keydown",
  () => {
    device = "keyboard";
  },
  { capture: true },
);

/** @returns {"keyboard" | "mouse" | "touch"} A pen counts as touch. */
export function lastDevice() {
  return device;
}

/**
 * Whether the browser synthesised the event from a touch, which iOS may do even if it is cancelled.
 * @param {Event} event A mouse event or a click.
 * @returns {boolean}
 */
export function isEchoOfTouch(event) {
  return event.timeStamp - touchedAt < ECHO_MS;
}
