// Runs beside a page's own script, on a race's finished board, review or old table. It takes a racer
// back to the room when they are dealt into a new round.

import { byId } from "../dom.js";
import { streamRoom } from "../race/stream.js";

const { room = "", nextRound } = byId("following", HTMLScriptElement).dataset;
let isLeaving = false;

streamRoom(room, ({ dealt }) => {
  if (isLeaving || dealt === null || dealt < Number(nextRound)) return;
  isLeaving = true;
  location.assign(room);
});
