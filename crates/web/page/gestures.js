// The mouse and fingers on the picture, and the buttons that move the camera.

/** @import { Pair } from "./protocol.js" */
import { byId } from "./dom.js";
import { move } from "./player.js";
import { canvas, cellAt, middle } from "./stage.js";
import { state, update } from "./state.js";
import { apply } from "./tools.js";

/** A press that moves fewer CSS pixels than this is a tap. */
const SLOP = 5;

/** The fingers of a pinch land up to this many milliseconds apart, so a finger waits to paint. */
const PINCH_DELAY = 200;

/** @type {Map<number, Pair>} Where each pressed pointer last was. */
const pointers = new Map();

/**
 * One object from a press to its release. `trail` has the pixels that are still to be painted.
 *
 * @type {{ kind: "tap" | "paint" | "move", paintsFrom: number, trail: Pair[] }}
 */
let gesture = { kind: "tap", paintsFrom: 0, trail: [] };

/** @param {number} factor */
export const zoom = (factor, anchor = middle()) => move({ zoom: { factor, anchor } });
export const toggleFollow = () =>
  move({ mode: state.pose?.mode === "follow" ? "still" : "follow" });
export const fit = () => move({ mode: "fit" });

byId("zoom-in").onclick = () => zoom(1.5);
byId("zoom-out").onclick = () => zoom(1 / 1.5);
byId("fit").onclick = fit;
byId("follow").onclick = toggleFollow;

canvas.onpointerdown = (event) => {
  const { pointerId, pointerType, button, timeStamp } = event;
  canvas.setPointerCapture(pointerId);
  pointers.set(pointerId, pixelOf(event));
  const kind = pointers.size > 1 || button !== 0 ? "move" : "tap";
  const paintsFrom = timeStamp + (pointerType === "touch" ? PINCH_DELAY : 0);
  gesture = { kind, paintsFrom, trail: [pixelOf(event)] };
  update({ pointer: cellAt(pixelOf(event)) });
};
canvas.onpointermove = (event) => {
  const [last, now] = [pointers.get(event.pointerId), pixelOf(event)];
  if (last) drag(event, last, now);
  update({ pointer: last && gesture.kind === "move" ? null : cellAt(now) });
};
canvas.onpointerup = ({ pointerId }) => {
  if (!pointers.delete(pointerId)) return;
  if (gesture.kind === "tap") gesture.trail.push(gesture.trail[0]);
  if (gesture.kind !== "move") useTool();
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
    gesture.trail.push(now);
    if (timeStamp >= gesture.paintsFrom) useTool();
    return;
  }
  // Two fingers move the picture as their midpoint moves, and scale it as their gap does.
  const share = other ? 0.5 : 1;
  move({ pan: [(now[0] - last[0]) * share, (now[1] - last[1]) * share] });
  if (!other) return;
  const factor = (distance(now, other) || 1) / (distance(last, other) || 1);
  zoom(factor, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
}

/** Uses the tool along the trail. The trail's last pixel stays, to begin the next line. */
function useTool() {
  for (const { trail } = gesture; trail.length > 1; trail.shift()) {
    const [from, to] = [cellAt(trail[0]), cellAt(trail[1])];
    if (from && to) apply(from, to, gesture, gesture.kind === "paint");
  }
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
