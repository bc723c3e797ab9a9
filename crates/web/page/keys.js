// The keyboard, outside text fields and dialogs. The keys are those of the `play` command.

/** @import { Pair } from "./protocol.js" */
import { redo, undo } from "./actions.js";
import { byId, isField } from "./dom.js";
import { box } from "./editor.js";
import { changeSpeed } from "./playback.js";
import { move } from "./player.js";
import { HEADINGS } from "./spots.js";
import { canvas, cellAt, middle, pixelOf } from "./stage.js";
import { state, update } from "./state.js";
import { useTool } from "./tools.js";

/** @type {Record<string, () => void>} The keys that no button has in its `aria-keyshortcuts`. */
const KEYS = {
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  g: () => byId("step").focus(),
  w: () => pan(HEADINGS.up),
  a: () => pan(HEADINGS.left),
  s: () => pan(HEADINGS.down),
  d: () => pan(HEADINGS.right),
  enter: useTool,
  escape: () => update({ tool: {}, pointer: null }),
};

/** The keys that buttons, sliders and radio buttons have their own use for. */
const CONTROL_KEYS = /^(arrow|space|enter)/;

/** A control keeps those keys if it was reached with Tab, but not if it was clicked. */
let wasClicked = false;

document.addEventListener("pointerdown", () => {
  wasClicked = true;
});

document.addEventListener("keydown", (event) => {
  // A browser's autofill sends this event without a key.
  if (!event.key) return;
  const key = event.key === " " ? "space" : event.key.toLowerCase();
  if (key === "tab") wasClicked = false;
  if (document.querySelector("dialog[open]") || event.altKey) return;
  if (wasClicked && CONTROL_KEYS.test(key) && !isField(event.target)) {
    canvas.focus({ preventScroll: true });
  }
  const action = actionFor(key, event);
  if (!action) return;
  event.preventDefault();
  // Most keys would move the picture under the brush.
  if (!state.isPainting) action();
});

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(key, { target, shiftKey, ctrlKey, metaKey }) {
  if (ctrlKey || metaKey) {
    const hasOwnUndo = isField(target) && target !== box;
    return hasOwnUndo ? undefined : shortcutFor(key, shiftKey);
  }
  if (isField(target)) return undefined;
  const isOnControl = document.activeElement !== canvas && target !== document.body;
  if (isOnControl && CONTROL_KEYS.test(key)) return undefined;
  if (shiftKey && key.startsWith("arrow")) {
    const heading = HEADINGS[key.replace("arrow", "")];
    return () => movePointer(heading);
  }
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  if (button instanceof HTMLElement) return () => button.click();
  return KEYS[key];
}

/**
 * @param {string} key
 * @param {boolean} isShifted
 */
function shortcutFor(key, isShifted) {
  if (key === "z") return isShifted ? redo : undo;
  if (key === "y") return redo;
  return undefined;
}

/** @param {Pair} heading */
function pan([x, y]) {
  const stride = Math.min(...state.stage.size) / 4;
  move({ pan: [-x * stride, -y * stride] });
}

/**
 * Moves the pointer a cell. If it is out of sight, it starts in the middle.
 *
 * @param {Pair} heading
 */
function movePointer([x, y]) {
  const { pointer } = state;
  if (!pointer || !isInSight(pointer)) {
    update({ pointer: cellAt(middle()) });
    return;
  }
  /** @type {Pair} */
  const next = [pointer[0] + x, pointer[1] + y];
  update({ pointer: next });
  if (!isInSight(next)) pan([x, y]);
}

/** @param {Pair} cell */
function isInSight(cell) {
  if (!state.picture) return false;
  const [x, y] = pixelOf(cell, state.picture.layout);
  const [width, height] = state.stage.size;
  return x >= 0 && x < width && y >= 0 && y < height;
}
