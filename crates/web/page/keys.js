// The keyboard, outside text fields and dialogs. The keys are those of the `play` command.

/** @import { Pair } from "./protocol.js" */
import { redo, undo } from "./desk.js";
import { byId, isField } from "./dom.js";
import { box } from "./editor.js";
import { fit, toggleFollow, zoom } from "./gestures.js";
import { goTo, goToEnd, move, playOrPause, stepBy } from "./player.js";
import { HEADINGS } from "./spots.js";
import { canvas, cellAt, middle, pixelOf } from "./stage.js";
import { state, update } from "./state.js";
import { apply } from "./tools.js";
import { changeSpeed } from "./transport.js";

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": playOrPause,
  arrowright: () => stepBy(1),
  arrowleft: () => stepBy(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  g: () => byId("step").focus(),
  r: () => goTo(0),
  e: goToEnd,
  w: () => pan(HEADINGS.up),
  a: () => pan(HEADINGS.left),
  s: () => pan(HEADINGS.down),
  d: () => pan(HEADINGS.right),
  i: () => zoom(1.5),
  o: () => zoom(1 / 1.5),
  z: fit,
  f: toggleFollow,
  "?": () => byId("show-help").click(),
  enter: () => state.pointer && apply(state.pointer, state.pointer, Symbol(), false),
  escape: () => update({ tool: {}, pointer: null }),
};

/** The keys that buttons, sliders and radio buttons have their own use for. */
const CONTROL_KEYS = /^(arrow| |enter)/;

/** A control keeps those keys if it was reached with Tab, but not if it was clicked. */
let wasClicked = false;

document.addEventListener("pointerdown", () => (wasClicked = true));
document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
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
  return KEYS[key];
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
