// What pressing on the picture does: move it, paint a tile, or pick a place for a setting.

/** @import { Pair, Setting } from "./protocol.js" */
import { answered, detailOf } from "./answers.js";
import { paint } from "./brush.js";
import { byId, capitalised, choice, find, swatch } from "./dom.js";
import { restartable } from "./engine.js";
import { readOut } from "./legend.js";
import { changed, desk, redo, set, undo, watchPart } from "./model.js";
import { complain } from "./notices.js";
import * as player from "./player.js";
import { entryNear, spell, spotsIn } from "./spots.js";
import * as stage from "./stage.js";

/** @type {{ glyph?: string, setting?: Setting }} With neither, it moves the picture. */
export let tool = {};

const mover = find("move-tool", HTMLInputElement);

export function setUpTools() {
  mover.onchange = putDown;
  byId("undo").onclick = undo;
  byId("redo").onclick = redo;
  changed.listen((kind) => {
    if (kind === "day") showTools();
    const isUnheeded = kind === "part" && (tool.setting?.part ?? desk.part) !== desk.part;
    if (kind === "day" || kind === "input" || isUnheeded) putDown();
    else if (kind === "part" && isForInput()) player.goTo(0);
    find("undo", HTMLButtonElement).disabled = desk.past.length === 0;
    find("redo", HTMLButtonElement).disabled = desk.future.length === 0;
    if (kind !== "style") markChosen();
  });
  answered.listen(markChosen);
}

export function putDown() {
  mover.checked = true;
  take({});
}

/** @param {Pair | null} cell Where the pointer is. */
export function pointAt(cell) {
  readOut(cell);
  stage.mark({ pointed: cell && spotFor(cell) });
}

/**
 * Uses the tool along a line of cells.
 *
 * @param {Pair} from
 * @param {Pair} to
 * @param {unknown} gesture
 */
export function apply(from, to, gesture) {
  // Painting can move the action, and the picture must not move under the brush.
  if (tool.glyph && player.frame?.pose.mode === "follow") player.move({ mode: "still" });
  if (tool.glyph) paint(from, to, tool.glyph, gesture);
  if (tool.setting) set(tool.setting.name, spell(spotFor(to)));
  if (tool.setting?.form === "entry" && !player.isPlaying) player.goTo(null);
  byId("advice").textContent = "";
}

/** Whether the tool changes cells that only step 0 is sure to show. */
const isForInput = () => tool.glyph !== undefined || tool.setting?.form === "cell";

/** @param {Pair} cell */
function spotFor(cell) {
  const bounds = tool.setting?.form === "entry" && stage.layout?.bounds;
  return bounds ? entryNear(cell, bounds) : { at: cell };
}

/** @param {typeof tool} next */
function take(next) {
  const wasForInput = isForInput();
  tool = next;
  const part = tool.setting?.part;
  if (part && part !== desk.part) watchPart(part);
  if (isForInput() && !wasForInput) player.goTo(0);
  if (tool.setting?.form === "entry") player.goTo(null);
  const advice = tool.setting
    ? `Press ${tool.setting.form === "entry" ? "the rim" : "a cell"} to pick the ${tool.setting.name}`
    : tool.glyph && "Press or drag to paint the input";
  byId("advice").textContent = advice ?? "";
  stage.canvas.classList.toggle("has-tool", Boolean(advice));
}

const places = () => desk.day.settings.filter(({ form }) => form !== "text");

function showTools() {
  const pickers = places().map((setting) => {
    const title = `Pick the ${setting.name} on the picture`;
    const onchange = () => take({ setting });
    return choice({ name: "tool", title, onchange }, capitalised(setting.name));
  });
  byId("pickers").replaceChildren(...pickers);
  byId("tiles").replaceChildren();
  showTiles();
}

const showTiles = restartable(async (engine, isStale) => {
  if (desk.day.realSize === null) return;
  const reply = await engine
    .call("Drawing the tiles", "tiles", { day: desk.day.name })
    .catch((error) => (isStale() ? undefined : complain(error)));
  if (!reply || isStale()) return;
  const brushes = reply.ok.map(({ glyph, key }) => {
    const title = key.label === glyph ? `Paint ${glyph}` : `Paint ${key.label} ${glyph}`;
    const onchange = () => take({ glyph });
    return choice({ name: "tool", title, ariaLabel: title, onchange }, swatch(key));
  });
  byId("tiles").replaceChildren(...brushes);
});

/** An answer knows its place even where the visitor chose none: the default, or the best. */
function markChosen() {
  const values = places().map(({ name, part }) => {
    const chosen = (part ?? desk.part) === desk.part ? desk.draft.settings[name] : "";
    return detailOf(desk.part, name) ?? chosen ?? "";
  });
  stage.mark({ chosen: values.flatMap(spotsIn) });
}
