// The mouse and fingers on the picture, and the buttons that move it.

/** @import { Pair } from "./protocol.js" */
import { byId } from "./dom.js";
import * as player from "./player.js";
import * as stage from "./stage.js";
import { apply, pointAt, tool } from "./tools.js";

/** A press that moves fewer CSS pixels than this is a tap. */
const SLOP = 5;

/** @type {Map<number, Pair>} Where each pressed pointer last was. */
const pointers = new Map();

/** @type {{ kind: "tap" | "paint" | "move" }} One object from the first press to the last release. */
let gesture = { kind: "tap" };

/**
 * @param {number} factor
 * @param {Pair} anchor
 */
export const zoom = (factor, anchor = stage.middle()) => player.move({ zoom: { factor, anchor } });

export const toggleFollow = () =>
  player.move({ mode: player.frame?.pose.mode === "follow" ? "still" : "follow" });

export const fit = () => player.move({ mode: "fit" });

export function setUpGestures() {
  const { canvas } = stage;
  byId("zoom-in").onclick = () => zoom(1.5);
  byId("zoom-out").onclick = () => zoom(1 / 1.5);
  byId("fit").onclick = fit;
  byId("follow").onclick = toggleFollow;

  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pixelOf(event));
    gesture = { kind: pointers.size > 1 || event.button !== 0 ? "move" : "tap" };
    pointAt(stage.cellAt(pixelOf(event)));
  };
  canvas.onpointermove = (event) => {
    const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
    if (last) drag(event.pointerId, last, now);
    pointAt(last && gesture.kind === "move" ? null : stage.cellAt(now));
  };
  canvas.onpointerup = (event) => {
    const pressed = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    if (pressed && gesture.kind === "tap") use(pressed, pressed);
  };
  canvas.onpointercancel = (event) => pointers.delete(event.pointerId);
  // A finger leaves as it lifts, and what it tapped should stay to be read.
  canvas.onpointerleave = (event) => event.pointerType === "touch" || pointAt(null);
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.addEventListener("wheel", turnWheel, { passive: false });
}

/**
 * @param {number} id
 * @param {Pair} last
 * @param {Pair} now
 */
function drag(id, last, now) {
  if (gesture.kind === "tap") {
    if (distance(last, now) < SLOP * stage.density) return;
    gesture.kind = tool.glyph ? "paint" : "move";
  }
  const other = [...pointers].find(([each]) => each !== id)?.[1];
  pointers.set(id, now);
  if (gesture.kind === "paint") return use(last, now);

  // Two fingers move the picture as their midpoint moves, and scale it as their gap does.
  const share = other ? 0.5 : 1;
  player.move({ pan: [(now[0] - last[0]) * share, (now[1] - last[1]) * share] });
  if (other) {
    const factor = (distance(now, other) || 1) / (distance(last, other) || 1);
    zoom(factor, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
  }
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a touchpad comes as small turns with the control key.
  const doublings = -pixels / (event.ctrlKey ? 80 : 300);
  zoom(2 ** Math.min(Math.max(doublings, -1), 1), pixelOf(event));
  pointAt(null);
}

/**
 * @param {Pair} from
 * @param {Pair} to
 */
function use(from, to) {
  const [first, last] = [stage.cellAt(from), stage.cellAt(to)];
  if (first && last) apply(first, last, gesture);
}

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function pixelOf({ clientX, clientY }) {
  const { left, top } = stage.canvas.getBoundingClientRect();
  return [(clientX - left) * stage.density, (clientY - top) * stage.density];
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
