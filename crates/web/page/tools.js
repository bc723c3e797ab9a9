// What pressing on the picture does: move it, paint a tile, or pick a spot for a setting.

/** @import { Day, Key, Setting } from "./protocol.js" */
/** @import { Tool } from "./state.js" */
import { isForInput, redo, setSetting, undo, watchPart } from "./actions.js";
import { isInInput, sayIsOutside, Stroke } from "./brush.js";
import { byId, capitalised, choice, find, swatch } from "./dom.js";
import { showError } from "./notices.js";
import { goTo } from "./player.js";
import { formatSpot, spotFor, spotSettings } from "./spots.js";
import { state, update, watch } from "./state.js";
import { quickWorker } from "./workers.js";

const mover = find("move-tool", HTMLInputElement);

mover.onchange = () => take({});
byId("undo").onclick = undo;
byId("redo").onclick = redo;

watch(["day"], ({ day }) => showTools(day).catch(showError));

watch(["tool"], ({ tool }) => {
  const isMover = !tool.glyph && !tool.setting;
  mover.checked = isMover;
  document.body.classList.toggle("has-tool", !isMover);
  byId("advice").textContent = adviceFor(tool);
});

// A style may hide the tiles, so turning one on puts down the brush. `take` does the reverse.
watch(["styles"], ({ tool, styles }) => {
  if (tool.glyph && styles.length > 0) take({});
});

watch(["past", "future"], ({ past, future }) => {
  find("undo", HTMLButtonElement).disabled = past.length === 0;
  find("redo", HTMLButtonElement).disabled = future.length === 0;
});

/** @param {Day} day */
async function showTools(day) {
  const tools = byId("day-tools");
  const pickers = spotSettings().map(picker);
  tools.replaceChildren(...pickers);
  if (day.glyphs === null) return;
  const { ok: tiles } = await quickWorker.call("Drawing", "brushes", { day: day.name });
  if (state.day === day) tools.replaceChildren(...tiles.map(brush), ...pickers);
}

/** @param {Setting} setting */
function picker(setting) {
  return choice("tool", capitalised(setting.name), () => take({ setting }));
}

/** @param {{ glyph: string, key: Key }} tile */
function brush({ glyph, key }) {
  const title = key.label === glyph ? `Paint ${glyph}` : `Paint ${key.label} ${glyph}`;
  return choice("tool", swatch(key), () => take({ glyph }), title);
}

/** @param {Tool} tool */
function adviceFor({ glyph, setting }) {
  if (glyph) return "Press or drag to paint";
  if (!setting) return "";
  const where = setting.form === "entry" ? "the edge" : "a cell";
  return `Press ${where} to pick the ${setting.name}`;
}

/** @param {Tool} tool */
function take(tool) {
  if (isForInput(tool)) goTo(0);
  if (tool.setting?.form === "entry") goTo(null);
  update({ tool, styles: tool.glyph ? [] : state.styles });
  watchPart(tool.setting?.part ?? state.part);
}

/** Uses the tool on the marked cell, for a tap or the Enter key. */
export function useTool() {
  const { tool, pointer, pose, isPlaying } = state;
  if (!pointer || !pose) return;
  if (tool.glyph) new Stroke(tool.glyph, pointer, pose).end();
  if (!tool.setting) return;

  if (tool.setting.form === "cell" && !isInInput(pointer)) {
    sayIsOutside(pointer);
    return;
  }
  setSetting(tool.setting.name, formatSpot(spotFor(pointer)));
  if (tool.setting.form === "entry" && !isPlaying) goTo(null);
}
