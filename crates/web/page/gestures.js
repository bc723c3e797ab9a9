// The mouse and fingers on the picture, and the buttons that move the camera.

/** @import { Layout, Pair } from "./protocol.js" */
import { Stroke } from "./brush.js";
import { byId } from "./dom.js";
import { move } from "./player.js";
import { canvas, cellAt, cellIn, middle } from "./stage.js";
import { state, update } from "./state.js";
import { useTool } from "./tools.js";

/** A press that moves fewer CSS pixels than this is a tap. */
const SLOP = 5;

/** The fingers of a pinch land up to this many milliseconds apart, so a finger waits to paint. */
const PINCH_DELAY = 200;

const BUTTON_ZOOM = 1.5;

/** How many pixels of the wheel double the zoom. A touchpad's pinch comes as small turns. */
const PIXELS_TO_DOUBLE = { wheel: 300, pinch: 80 };

/** A wheel that counts in lines moves this many pixels for each. */
const PIXELS_A_LINE = 30;

/** @type {Map<number, Pair>} Where each pressed pointer last was. */
const pointers = new Map();

/** Whether the press is a tap so far: one pointer, with the main button, that has hardly moved. */
let isTap = false;

/**
 * The stroke of the pressed pointer, if a brush is chosen. `layout` is that of the picture that was
 * pressed, and `paintsFrom` is the time from which the press cannot be the start of a pinch.
 *
 * @type {{ stroke: Stroke, layout: Layout, paintsFrom: number } | null}
 */
let painting = null;

/** @param {number} factor */
const zoom = (factor, anchor = middle()) => move({ zoom: { factor, anchor } });

byId("zoom-in").onclick = () => zoom(BUTTON_ZOOM);
byId("zoom-out").onclick = () => zoom(1 / BUTTON_ZOOM);
byId("fit").onclick = () => move({ mode: "fit" });
byId("follow").onclick = () => move({ mode: state.pose?.mode === "follow" ? "still" : "follow" });

canvas.onpointerdown = (event) => {
  const pixel = pixelOf(event);
  canvas.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, pixel);
  stopPainting();
  isTap = pointers.size === 1 && event.button === 0;
  update({ pointer: cellAt(pixel) });
  if (isTap) startPainting(event);
};

canvas.onpointermove = (event) => {
  const last = pointers.get(event.pointerId);
  const now = pixelOf(event);
  if (last) drag(event, last, now);
  const isPanning = last && !isTap && !painting;
  const pointer = isPanning ? null : cellAt(now);
  if (String(pointer) !== String(state.pointer)) update({ pointer });
};

canvas.onpointerup = ({ pointerId }) => {
  if (!pointers.delete(pointerId)) return;
  if (painting) painting.stroke.end();
  else if (isTap) useTool();
  painting = null;
};

canvas.onpointercancel = ({ pointerId }) => {
  pointers.delete(pointerId);
  stopPainting();
};

canvas.onpointerleave = ({ pointerType }) => {
  // A finger leaves as it lifts, but the description of the cell that it tapped should stay.
  if (pointerType !== "touch") update({ pointer: null });
};

canvas.oncontextmenu = (event) => event.preventDefault();
canvas.addEventListener("wheel", turnWheel, { passive: false });

/** @param {PointerEvent} event */
function startPainting(event) {
  const { tool, picture, pose } = state;
  // Without a pose, the picture is still that of another input.
  if (!tool.glyph || !picture || !pose) return;
  const { layout } = picture;
  const stroke = new Stroke(tool.glyph, cellIn(layout, pixelOf(event)), pose);
  const isFinger = event.pointerType === "touch";
  painting = { stroke, layout, paintsFrom: event.timeStamp + (isFinger ? PINCH_DELAY : 0) };
  if (!isFinger) stroke.paint();
}

function stopPainting() {
  painting?.stroke.stop();
  painting = null;
}

/**
 * @param {PointerEvent} event
 * @param {Pair} last
 * @param {Pair} now
 */
function drag({ pointerId, timeStamp }, last, now) {
  if (isTap && distance(last, now) < SLOP * state.stage.density) return;
  isTap = false;
  pointers.set(pointerId, now);

  if (painting) {
    painting.stroke.extendTo(cellIn(painting.layout, now));
    if (timeStamp >= painting.paintsFrom) painting.stroke.paint();
    return;
  }
  const other = otherPointer(pointerId);
  if (other) pinch(last, now, other);
  else move({ pan: [now[0] - last[0], now[1] - last[1]] });
}

/** @param {number} pointerId */
function otherPointer(pointerId) {
  for (const [id, pixel] of pointers) {
    if (id !== pointerId) return pixel;
  }
  return undefined;
}

/**
 * Two fingers move the picture as their midpoint moves, and scale it as their gap does.
 *
 * @param {Pair} last
 * @param {Pair} now
 * @param {Pair} other The finger that has not moved.
 */
function pinch(last, now, other) {
  move({ pan: [(now[0] - last[0]) / 2, (now[1] - last[1]) / 2] });
  const oldGap = Math.max(distance(last, other), 1);
  const newGap = Math.max(distance(now, other), 1);
  zoom(newGap / oldGap, [(now[0] + other[0]) / 2, (now[1] + other[1]) / 2]);
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  event.preventDefault();
  if (painting) return;
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  const pixels = isInPixels ? event.deltaY : event.deltaY * PIXELS_A_LINE;
  // Browsers mark a touchpad's pinch with the control key.
  const doublings = -pixels / (event.ctrlKey ? PIXELS_TO_DOUBLE.pinch : PIXELS_TO_DOUBLE.wheel);
  const limited = Math.min(Math.max(doublings, -1), 1);
  zoom(2 ** limited, pixelOf(event));
  update({ pointer: null });
}

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
function pixelOf({ clientX, clientY }) {
  const { left, top } = canvas.getBoundingClientRect();
  const { density } = state.stage;
  return [(clientX - left) * density, (clientY - top) * density];
}

/**
 * @param {Pair} a
 * @param {Pair} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
