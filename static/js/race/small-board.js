// Draws a rival's board on a canvas. Fifty HTML tables would be too slow to keep updating.

const SIDE = 24;
const FLAG = "l12 5 -10 4 v6 h-2 z";
const FLAG_COLOUR = "#d92d20";

/** @type {WeakMap<Element, string>} The glyphs last drawn for each racer. */
const drawn = new WeakMap();

/**
 * @param {Element} racer
 * @param {string} glyphs One for each square, in reading order.
 */
export function drawBoard(racer, glyphs) {
  const text = racer.querySelector("pre");
  if (!text || drawn.get(racer) === glyphs) return;
  drawn.set(racer, glyphs);
  const cols = Number(text.dataset.cols);
  const canvas =
    racer.querySelector("canvas") ?? racer.appendChild(document.createElement("canvas"));
  [canvas.width, canvas.height] = [SIDE * cols, (SIDE * glyphs.length) / cols];
  const [pen, style] = [canvas.getContext("2d"), getComputedStyle(racer)];
  if (!pen) return;
  Object.assign(pen, {
    font: `bold ${0.8 * SIDE}px system-ui`,
    textAlign: "center",
    textBaseline: "middle",
  });
  for (const [index, glyph] of [...glyphs].entries()) {
    const [x, y] = [SIDE * (index % cols), SIDE * Math.floor(index / cols)];
    pen.fillStyle = style.getPropertyValue({ "#": "--covered", F: "--flagged" }[glyph] ?? "--open");
    pen.fillRect(x + 1, y + 1, SIDE - 2, SIDE - 2);
    if (glyph === "F") {
      pen.fillStyle = FLAG_COLOUR;
      pen.fill(new Path2D(`M${x + 7} ${y + 4} ${FLAG}`));
    } else if (/\d/.test(glyph)) {
      pen.fillStyle = style.getPropertyValue(`--digit-${glyph}`);
      pen.fillText(glyph, x + SIDE / 2, y + SIDE / 2 + 1);
    }
  }
}
