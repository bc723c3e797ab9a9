// Paints tiles on the input.

/** @import { Pair } from "./protocol.js" */
import { textOf } from "./bytes.js";
import { clerk } from "./engine.js";
import { desk, edit, inputBytes } from "./model.js";
import { complain } from "./notices.js";

/**
 * Strokes wait here while the one before is painted, and those of one gesture are joined.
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
  const { day, draft } = desk;
  const request = { day: day.name, cells, glyph };
  const text = textOf((await clerk.call("Painting", "paint", request, inputBytes())).bytes);
  if (desk.draft !== draft || text === draft.text) return;
  edit({ text, name: draft.name.replace(/(, painted)?$/, ", painted") }, gesture);
}

/**
 * @param {Pair} from
 * @param {Pair} to
 * @returns {Pair[]}
 */
function line([x, y], to) {
  const [across, down] = [to[0] - x, to[1] - y];
  const steps = Math.max(Math.abs(across), Math.abs(down), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    x + Math.round((across * step) / steps),
    y + Math.round((down * step) / steps),
  ]);
}
