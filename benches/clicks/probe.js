// Runs in the page, and notes how long the player waits to see each thing.

window.probe = { numbers: [], feedback: [], shift: 0 };
const releasedAt = new Map();
const board = document.querySelector("#board");
const look = (square) => {
  const { backgroundColor, backgroundImage } = getComputedStyle(square);
  return backgroundColor + backgroundImage;
};
// A task that is queued from a frame's callback runs once that frame has been painted.
const afterPaint = (callback) => requestAnimationFrame(() => setTimeout(callback));

addEventListener("mouseup", ({ target, timeStamp }) => releasedAt.set(target, timeStamp), true);

addEventListener(
  "mousedown",
  ({ target, button }) => {
    const counter = document.querySelector("#mines-left");
    const [before, count] = [look(target), counter.textContent];
    requestAnimationFrame(() => {
      probe.feedback.push(
        look(target) !== before && (button === 0 || counter.textContent !== count),
      );
    });
  },
  true,
);

new MutationObserver((changes) => {
  for (const { target } of changes) {
    const start = releasedAt.get(target);
    if (start && /\d/.test(target.dataset.state))
      afterPaint(() => probe.numbers.push(performance.now() - start));
  }
}).observe(board, { subtree: true, attributeFilter: ["data-state"] });

new PerformanceObserver((shifts) => {
  for (const { value } of shifts.getEntries()) probe.shift += value;
}).observe({ type: "layout-shift", buffered: true });
