// What pressing on the picture does: move it, paint a tile, or pick a spot for a setting.

/** @import { Tool } from "./state.js" */
import { isForInput, redo, setSetting, undo, watchPart } from "./actions.js";
import { paint } from "./brush.js";
import { byId, capitalised, choice, find, swatch } from "./dom.js";
import { notify, showError } from "./notices.js";
import { goTo } from "./player.js";
import { formatSpot, spotFor, spotSettings } from "./spots.js";
import { state, update, watch } from "./state.js";
import { quickWorker } from "./workers.js";

const mover = find("move-tool", HTMLInputElement);

mover.onchange = () => take({});
byId("undo").onclick = undo;
byId("redo").onclick = redo;

/** @param {import("./protocol.js").Setting} setting */
const picker = (setting) => choice("tool", capitalised(setting.name), () => take({ setting }));

watch(["day"], async ({ day }) => {
  const pickers = spotSettings().map(picker);
  byId("day-tools").replaceChildren(...pickers);
  if (day.realSize === null) return;
  const { ok = [], error } = await quickWorker.attempt("Drawing", "brushes", { day: day.name });
  if (error) showError(error);
  const brushes = ok.map(({ glyph, key }) => {
    const title = key.label === glyph ? `Paint ${glyph}` : `Paint ${key.label} ${glyph}`;
    return choice("tool", swatch(key), () => take({ glyph }), title);
  });
  if (state.day === day) byId("day-tools").replaceChildren(...brushes, ...pickers);
});

watch(
  ["tool", "styles", "past", "future"],
  ({ tool: { glyph, setting }, styles, past, future }) => {
    // A style may hide the tiles, so turning one on puts down the brush. `take` does the reverse.
    if (glyph && styles.length > 0) return take({});
    const where = setting?.form === "entry" ? "the edge" : "a cell";
    const advice = setting
      ? `Press ${where} to pick the ${setting.name}`
      : "Press or drag to paint";
    mover.checked = !glyph && !setting;
    byId("advice").textContent = mover.checked ? "" : advice;
    byId("picture").classList.toggle("has-tool", !mover.checked);
    find("undo", HTMLButtonElement).disabled = past.length === 0;
    find("redo", HTMLButtonElement).disabled = future.length === 0;
  },
);

/** @param {Tool} tool */
function take(tool) {
  if (isForInput(tool) && !isForInput(state.tool)) goTo(0);
  if (tool.setting?.form === "entry") goTo(null);
  update({ tool, styles: tool.glyph ? [] : state.styles });
  watchPart(tool.setting?.part ?? state.part);
}

/** Uses the tool on the marked cell, for a tap or the Enter key. */
export function useTool() {
  const { tool, pointer, size, isPlaying } = state;
  if (!pointer) return;
  if (isForInput(tool) && size && pointer.some((at, axis) => at < 0 || at >= size[axis])) {
    return notify("bad", `The cell ${pointer} is outside the input, which is ${size.join("×")}.`);
  }
  if (tool.glyph) paint([[pointer, pointer]]);
  if (tool.setting) setSetting(tool.setting.name, formatSpot(spotFor(pointer)));
  if (tool.setting?.form === "entry" && !isPlaying) goTo(null);
}
