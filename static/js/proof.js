// Adds swipes and keys to the panels that step through a proof. Their buttons work without this.

import { keyName } from "./dom.js";

/** How far a finger must travel sideways to step a proof. */
const SWIPE_PX = 40;

/**
 * @param {EventTarget | null} target
 * @returns {Element | null} The proof that an event fell on.
 */
function proofOf(target) {
  return target instanceof Element ? target.closest(".proof") : null;
}

/**
 * Shows the next or the previous frame. Unlike radio buttons left to themselves, it does not wrap.
 * @param {Element} proof
 * @param {number} by 1 or -1.
 */
function step(proof, by) {
  const frames = [...proof.querySelectorAll("input")].filter(({ type }) => type === "radio");
  const next = frames[frames.findIndex(({ checked }) => checked) + by];
  if (!next) return;
  next.checked = true;
  next.focus({ preventScroll: true });
}

/**
 * Presses the button that shows the focus. The focus itself is on a hidden radio button or checkbox.
 * @param {Element} proof
 * @param {HTMLInputElement} focused
 */
function press(proof, focused) {
  const frame = focused.nextElementSibling;
  const finish = frame?.querySelector(".finish");
  if (focused.type === "checkbox") focused.click();
  else if (finish instanceof HTMLElement) finish.click();
  else step(proof, frame?.querySelector(".next") ? 1 : -1);
}

export function listenToProofs() {
  document.addEventListener("keydown", (event) => {
    const [proof, key] = [proofOf(event.target), keyName(event)];
    if (!proof || !(event.target instanceof HTMLInputElement)) return;
    const by = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[key];
    if (!by && key !== "Enter" && key !== " ") return;
    event.preventDefault();
    if (by) step(proof, by);
    else if (!event.repeat) press(proof, event.target);
  });

  let start = { x: 0, y: 0 };
  document.addEventListener("pointerdown", ({ clientX: x, clientY: y }) => {
    start = { x, y };
  });
  document.addEventListener("pointerup", ({ target, pointerType, clientX, clientY }) => {
    const [proof, right, down] = [proofOf(target), clientX - start.x, clientY - start.y];
    const isSwipe = pointerType !== "mouse" && Math.abs(right) > Math.max(SWIPE_PX, Math.abs(down));
    if (proof && isSwipe) step(proof, -Math.sign(right));
  });
}
