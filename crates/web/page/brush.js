// Paints tiles on the input.

/** @import { Pair } from "./protocol.js" */
import { edit, inputBytes } from "./actions.js";
import { showError } from "./notices.js";
import { move } from "./player.js";
import { state } from "./state.js";
import { quickWorker } from "./workers.js";

/** Painting is done in turn, since each call to the worker starts from the last one's text. */
let queue = Promise.resolve();

/**
 * Paints the lines in `stroke` with the chosen tile, and removes them from it. Lines that are added
 * while the worker is busy are painted in one call, and Undo takes back a whole stroke.
 *
 * @param {[Pair, Pair][]} stroke
 */
export function paint(stroke) {
  const { day, draft, tool, pose } = state;
  // Painting can move the cell that the camera follows, and the picture must stay under the brush.
  if (pose?.mode === "follow") move({ mode: "still" });
  const paintLines = async () => {
    const [before, cells] = [state.draft, stroke.splice(0).flatMap(cellsOf)];
    if (!tool.glyph || before.id !== draft.id || cells.length === 0) return;
    const request = { day: day.name, cells, glyph: tool.glyph };
    const { ok: text } = await quickWorker.call("Painting", "paint", request, inputBytes());
    if (state.draft === before && text !== before.text) edit({ text }, stroke);
  };
  queue = queue.then(paintLines).catch(showError);
}

/**
 * The cells of a straight line, with both its ends.
 *
 * @param {[Pair, Pair]} ends
 * @returns {Pair[]}
 */
function cellsOf([[x, y], to]) {
  const steps = Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y), 1);
  const [dx, dy] = [(to[0] - x) / steps, (to[1] - y) / steps];
  return Array.from(Array(steps + 1), (_, n) => [Math.round(x + n * dx), Math.round(y + n * dy)]);
}
