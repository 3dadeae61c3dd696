// Scrolls an exercise's key squares into view, on a board that is bigger than its viewport.

const kinds = ['[data-state="1"], [data-state="2"]', "[data-played]", ".area", "[data-hint=safe]"];

// Later selectors matter more, so they are scrolled to last.
for (const selector of kinds) {
  const square = document.querySelector(`#viewport :is(${selector})`);
  square?.scrollIntoView({ block: "center", inline: "center" });
}
