// What pressing on the picture does: move it, paint a tile, or pick a spot for a setting.

/** @import { Pair } from "./protocol.js" */
/** @import { State, Tool } from "./state.js" */
import { paint } from "./brush.js";
import { isForInput, redo, setSetting, undo, watchPart } from "./desk.js";
import { byId, capitalised, choice, find, swatch } from "./dom.js";
import { restartable } from "./engine.js";
import { complain, tell } from "./notices.js";
import { goTo, move } from "./player.js";
import { spell, spotFor, spotSettings } from "./spots.js";
import { state, update, watch } from "./state.js";

const mover = find("move-tool", HTMLInputElement);

mover.onchange = () => take({});
byId("undo").onclick = undo;
byId("redo").onclick = redo;

/** @param {import("./protocol.js").Setting} setting */
const picker = (setting) => choice("tool", capitalised(setting.name), () => take({ setting }));

const makeTools = restartable(async (engine, isStale) => {
  byId("day-tools").replaceChildren(...spotSettings().map(picker));
  if (state.day.realSize === null) return;
  const { ok, error } = await engine.attempt("Drawing", "tiles", { day: state.day.name });
  if (isStale()) return;
  if (error) complain(error);
  const brushes = (ok ?? []).map(({ glyph, key }) => {
    const title = key.label === glyph ? `Paint ${glyph}` : `Paint ${key.label} ${glyph}`;
    return choice("tool", swatch(key), () => take({ glyph }), title);
  });
  byId("day-tools").prepend(...brushes);
});

watch(({ day }) => [day], makeTools);
watch(({ tool, styles, past, future }) => [tool, styles, past, future], showTool);

/** @param {State} state */
function showTool({ tool: { glyph, setting }, styles, past, future }) {
  // A style may hide the tiles, so turning one on puts down the brush. `take` does the reverse.
  if (glyph && styles.length > 0) return take({});
  const where = setting?.form === "entry" ? "the edge" : "a cell";
  const advice = setting ? `Press ${where} to pick the ${setting.name}` : "Press or drag to paint";
  mover.checked = !glyph && !setting;
  byId("advice").textContent = mover.checked ? "" : advice;
  byId("picture").classList.toggle("has-tool", !mover.checked);
  find("undo", HTMLButtonElement).disabled = past.length === 0;
  find("redo", HTMLButtonElement).disabled = future.length === 0;
}

/** @param {Tool} tool */
function take(tool) {
  if (isForInput(tool) && !isForInput(state.tool)) goTo(0);
  if (tool.setting?.form === "entry") goTo(null);
  update({ tool, styles: tool.glyph ? [] : state.styles });
  watchPart(tool.setting?.part ?? state.part);
}

/**
 * Uses the tool along a line of cells.
 *
 * @param {Pair} from
 * @param {Pair} to
 * @param {unknown} gesture
 * @param {boolean} isStroke A stroke may stray outside the input, but a single press may not.
 */
export function apply(from, to, gesture, isStroke) {
  const { tool, size, pose, isPlaying } = state;
  const isOutside = size && to.some((at, axis) => at < 0 || at >= size[axis]);
  if (isForInput(tool) && isOutside && !isStroke) {
    return tell("bad", `The cell ${to} is outside the input, which is ${size.join("×")}.`);
  }
  // Painting can move the cell that the camera follows, and the picture must stay under the brush.
  if (tool.glyph && pose?.mode === "follow") move({ mode: "still" });
  if (tool.glyph) paint(from, to, tool.glyph, gesture);
  if (tool.setting) setSetting(tool.setting.name, spell(spotFor(to)));
  if (tool.setting?.form === "entry" && !isPlaying) goTo(null);
}
