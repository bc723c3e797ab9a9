// Paints tiles on the input.

/** @import { Pair } from "./protocol.js" */
import { edit, inputBytes } from "./desk.js";
import { quickEngine } from "./engine.js";
import { complain } from "./notices.js";
import { state } from "./state.js";

/**
 * The strokes that wait for the worker. Those of one gesture are joined, and painted in one call.
 *
 * @type {{ cells: Pair[], glyph: string, gesture: unknown }[]}
 */
const strokes = [];
let isPainting = false;

/**
 * @param {Pair} from
 * @param {Pair} to
 * @param {string} glyph
 * @param {unknown} gesture
 */
export async function paint(from, to, glyph, gesture) {
  const [cells, last] = [line(from, to), strokes.at(-1)];
  if (last && last.gesture === gesture) last.cells = last.cells.concat(cells);
  else strokes.push({ cells, glyph, gesture });
  if (isPainting) return;
  isPainting = true;
  for (let stroke; (stroke = strokes.shift());) await apply(stroke).catch(complain);
  isPainting = false;
}

/** @param {(typeof strokes)[number]} stroke */
async function apply({ cells, glyph, gesture }) {
  const { day, draft } = state;
  const request = { day: day.name, cells, glyph };
  const { ok: text } = await quickEngine.call("Painting", "paint", request, inputBytes());
  if (state.draft === draft && text !== draft.text) edit({ text }, gesture);
}

/**
 * The cells of a straight line, with both its ends.
 *
 * @param {Pair} from
 * @param {Pair} to
 * @returns {Pair[]}
 */
function line([x, y], to) {
  const steps = Math.max(Math.abs(to[0] - x), Math.abs(to[1] - y), 1);
  const [dx, dy] = [(to[0] - x) / steps, (to[1] - y) / steps];
  return Array.from(Array(steps + 1), (_, n) => [Math.round(x + n * dx), Math.round(y + n * dy)]);
}
