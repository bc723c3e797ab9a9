// The mouse and fingers on the picture, and the buttons that move the camera.

/** @import { Pair } from "./protocol.js" */
import { paint } from "./brush.js";
import { byId } from "./dom.js";
import { move } from "./player.js";
import { canvas, cellAt, middle } from "./stage.js";
import { state, update } from "./state.js";
import { useTool } from "./tools.js";

/** A press that moves fewer CSS pixels than this is a tap. */
const SLOP = 5;

/** The fingers of a pinch land up to this many milliseconds apart, so a finger waits to paint. */
const PINCH_DELAY = 200;

/** @type {Map<number, Pair>} Where each pressed pointer last was. */
const pointers = new Map();

/**
 * What the pressed pointers are doing. `stroke` has the lines that are still to be painted.
 *
 * @type {{ kind: "tap" | "paint" | "move", paintsFrom: number, stroke: [Pair, Pair][] }}
 */
let gesture = { kind: "tap", paintsFrom: 0, stroke: [] };

/** @param {number} factor */
const zoom = (factor, anchor = middle()) => move({ zoom: { factor, anchor } });

byId("zoom-in").onclick = () => zoom(1.5);
byId("zoom-out").onclick = () => zoom(1 / 1.5);
byId("fit").onclick = () => move({ mode: "fit" });
byId("follow").onclick = () => move({ mode: state.pose?.mode === "follow" ? "still" : "follow" });

canvas.onpointerdown = (event) => {
  const { pointerId, pointerType, button, timeStamp } = event;
  canvas.setPointerCapture(pointerId);
  pointers.set(pointerId, pixelOf(event));
  const kind = pointers.size > 1 || button !== 0 ? "move" : "tap";
  const paintsFrom = timeStamp + (pointerType === "touch" ? PINCH_DELAY : 0);
  gesture = { kind, paintsFrom, stroke: [] };
  update({ pointer: cellAt(pixelOf(event)) });
};
canvas.onpointermove = (event) => {
  const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
  if (last) drag(event, last, now);
  const pointer = last && gesture.kind === "move" ? null : cellAt(now);
  if (String(pointer) !== String(state.pointer)) update({ pointer });
};
canvas.onpointerup = ({ pointerId }) => {
  if (!pointers.delete(pointerId)) return;
  if (gesture.kind === "tap") useTool();
  if (gesture.kind === "paint") paint(gesture.stroke);
};
canvas.onpointercancel = ({ pointerId }) => pointers.delete(pointerId);
// A finger leaves as it lifts, but the description of the cell that it tapped should stay.
canvas.onpointerleave = ({ pointerType }) => pointerType === "touch" || update({ pointer: null });
canvas.oncontextmenu = (event) => event.preventDefault();
canvas.addEventListener("wheel", turnWheel, { passive: false });

/**
 * @param {PointerEvent} event
 * @param {Pair} last
 * @param {Pair} now
 */
function drag({ pointerId, timeStamp }, last, now) {
  if (gesture.kind === "tap") {
    if (distance(last, now) < SLOP * state.stage.density) return;
    gesture.kind = state.tool.glyph ? "paint" : "move";
  }
  const other = [...pointers].find(([id]) => id !== pointerId)?.[1];
  pointers.set(pointerId, now);
  if (gesture.kind === "paint") {
    const [from, to] = [last, now].map(cellAt);
    if (from && to) gesture.stroke.push([from, to]);
    if (timeStamp >= gesture.paintsFrom) paint(gesture.stroke);
    return;
  }
  // Two fingers move the picture as their midpoint moves, and scale it as their gap does.
  const share = other ? 0.5 : 1;
  move({ pan: [(now[0] - last[0]) * share, (now[1] - last[1]) * share] });
  if (!other) return;
  const factor = (distance(now, other) || 1) / (distance(last, other) || 1);
  zoom(factor, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
  // A pinch on a touchpad comes as small turns with the control key.
  const doublings = -pixels / (event.ctrlKey ? 80 : 300);
  zoom(2 ** Math.min(Math.max(doublings, -1), 1), pixelOf(event));
  update({ pointer: null });
}

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function pixelOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(clientX - left) * state.stage.density, (clientY - top) * state.stage.density];
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
