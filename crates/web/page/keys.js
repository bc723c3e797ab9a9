// The keyboard, while the picture or nothing else has the focus. The keys are those of `play`.

/** @import { Pair } from "./protocol.js" */
import { byId, isField } from "./dom.js";
import { fit, toggleFollow, zoom } from "./gestures.js";
import { redo, undo } from "./model.js";
import * as player from "./player.js";
import { HEADINGS } from "./spots.js";
import * as stage from "./stage.js";
import { apply, pointAt, putDown } from "./tools.js";
import { changeSpeed } from "./transport.js";

/** @type {Pair | null} The cell that the keyboard points at. */
let cursor = null;

/** @type {Record<string, () => void>} */
const KEYS = {
  " ": player.playOrPause,
  arrowright: () => player.stepBy(1),
  arrowleft: () => player.stepBy(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  g: () => byId("step").focus(),
  r: () => player.goTo(0),
  e: player.goToEnd,
  w: () => pan(HEADINGS.up),
  a: () => pan(HEADINGS.left),
  s: () => pan(HEADINGS.down),
  d: () => pan(HEADINGS.right),
  i: () => zoom(1.5),
  o: () => zoom(1 / 1.5),
  z: fit,
  f: toggleFollow,
  "?": () => byId("show-help").click(),
  enter: () => cursor && apply(cursor, cursor, Symbol()),
  escape: () => {
    putDown();
    pointAt((cursor = null));
  },
};

export function setUpKeys() {
  document.addEventListener("keydown", (event) => {
    const action = actionFor(event);
    if (action) event.preventDefault();
    action?.();
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => void) | undefined}
 */
function actionFor({ key: typed, target, shiftKey, ctrlKey, metaKey, altKey }) {
  const key = typed.toLowerCase();
  if (isField(target) || altKey || document.querySelector("dialog[open]")) return;
  if (ctrlKey || metaKey) return { z: shiftKey ? redo : undo, y: redo }[key];

  // Buttons, sliders and choices have their own use for these.
  const isOnControl = target !== stage.canvas && target !== document.body;
  if (isOnControl && /^(arrow| |enter)/.test(key)) return;
  if (shiftKey && key.startsWith("arrow")) return () => moveCursor(HEADINGS[key.slice(5)]);
  return KEYS[key];
}

/** @param {Pair} heading */
function pan([x, y]) {
  const stride = Math.min(...stage.middle()) / 2;
  player.move({ pan: [-x * stride, -y * stride] });
}

/** @param {Pair} heading */
function moveCursor([x, y]) {
  const { layout } = stage;
  if (!layout) return;
  /** @param {Pair} cell */
  const isSeen = (cell) =>
    stage.pixelOf(cell, layout).every((at, axis) => at >= 0 && at < 2 * stage.middle()[axis]);
  if (cursor && isSeen(cursor)) {
    cursor = [cursor[0] + x, cursor[1] + y];
    if (!isSeen(cursor)) pan([x, y]);
  } else {
    cursor = stage.cellAt(stage.middle());
  }
  pointAt(cursor);
}
