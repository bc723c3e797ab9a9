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

document.addEventListener("pointerdown", () => (wasClicked = true));
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase().replace(" ", "space");
  if (key === "tab") wasClicked = false;
  if (document.querySelector("dialog[open]") || event.altKey) return;
  if (wasClicked && CONTROL_KEYS.test(key) && !isField(event.target)) {
    canvas.focus({ preventScroll: true });
  }
  const action = actionFor(key, event);
  if (action) event.preventDefault();
  action?.();
});

/**
 * @param {string} key
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor(key, { target, shiftKey, ctrlKey, metaKey }) {
  const isShortcut = ctrlKey || metaKey;
  if (isField(target) && !(isShortcut && target === box)) return;
  if (isShortcut) return { z: shiftKey ? redo : undo, y: redo }[key];
  const isOnControl = document.activeElement !== canvas && target !== document.body;
  if (isOnControl && CONTROL_KEYS.test(key)) return;
  if (shiftKey && key.startsWith("arrow")) return () => movePointer(HEADINGS[key.slice(5)]);
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}" i]`);
  return button instanceof HTMLElement ? () => button.click() : KEYS[key];
}

/** @param {Pair} heading */
function pan([x, y]) {
  const stride = Math.min(...middle()) / 2;
  move({ pan: [-x * stride, -y * stride] });
}

/**
 * Moves the pointer a cell. If it is out of sight, it starts in the middle.
 *
 * @param {Pair} heading
 */
function movePointer([x, y]) {
  const { picture, pointer, stage } = state;
  /** @param {Pair} cell */
  const isSeen = (cell) =>
    picture && pixelOf(cell, picture.layout).every((at, axis) => at >= 0 && at < stage.size[axis]);
  if (!pointer || !isSeen(pointer)) return update({ pointer: cellAt(middle()) });
  /** @type {Pair} */
  const next = [pointer[0] + x, pointer[1] + y];
  update({ pointer: next });
  if (!isSeen(next)) pan([x, y]);
}
