// Draws the picture on the canvas, with marks on top of it. Also its legend and its messages.

/** @import { Layout, Pair } from "./protocol.js" */
/** @import { Spot } from "./spots.js" */
/** @import { State } from "./state.js" */
import { byId, fill, find, make, swatch } from "./dom.js";
import { Cancellation, Refusal } from "./errors.js";
import { goTo, restart, SCENE } from "./player.js";
import { query, resultOf } from "./question.js";
import { HEADINGS, parseSpot, spotFor, spotSettings } from "./spots.js";
import { state, update, watch } from "./state.js";

/** More pixels than this along a CSS pixel would cost time, and look no sharper. */
const MAX_DENSITY = 3;

const COLOURS = { inputEdge: "#9aa3b8", setting: "#56b4e9", pointer: "#ffffff" };

/** An arrowhead that points right, at the origin, in CSS pixels. */
const ARROW = new Path2D("M-1 0 -16 -8 -12 0 -16 8Z");

export const canvas = find("picture", HTMLCanvasElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

new ResizeObserver(([{ contentRect }]) => {
  const density = Math.min(devicePixelRatio, MAX_DENSITY);
  const width = Math.max(Math.round(contentRect.width * density), 1);
  const height = Math.max(Math.round(contentRect.height * density), 1);
  // Only the window changes the width, whereas painting can change the height, by the legend.
  const heldPose = width === state.stage.size[0] ? state.heldPose : null;
  update({ stage: { size: [width, height], density }, heldPose });
}).observe(canvas);

byId("retry").onclick = () => {
  goTo(0);
  restart(false);
};

// A canvas without `data-step` is out of date, and the stylesheet dims it.
watch(SCENE, () => canvas.removeAttribute("data-step"));
watch(["picture"], ({ status }) => {
  if (status) canvas.setAttribute("data-step", String(status.step));
});

watch(["picture", "pointer", "tool", "size", "results"], draw);

watch(["legend"], ({ legend }) => {
  const items = legend.map((key) => make("li", {}, swatch(key), key.label));
  byId("legend").replaceChildren(...items);
});

watch(["viewError", ({ picture }) => !picture], ({ viewError, picture }) => {
  canvas.classList.toggle("is-blank", !picture);
  byId("stage-note").hidden = !viewError;
  byId("stage-note").classList.toggle("bad", !(viewError instanceof Cancellation));
  // The lines that a message quotes are indented. They are left out, since the editor shows them.
  byId("stage-message").textContent = viewError?.message.split("\n    ")[0] ?? "";
  byId("retry").hidden = viewError instanceof Refusal;
});

watch([({ pose }) => pose?.mode], ({ pose }) => {
  const mode = pose?.mode ?? "fit";
  byId("fit").setAttribute("aria-pressed", String(mode === "fit"));
  byId("follow").setAttribute("aria-pressed", String(mode === "follow"));
});

watch([({ status }) => status?.pointed, "pointer"], ({ status, pointer }) => {
  byId("readout").hidden = !pointer || !status?.pointed;
  fill(find("readout", HTMLOutputElement), `${pointer}  ${status?.pointed}`.trimEnd());
});

/** @returns {Pair} */
export const middle = () => [state.stage.size[0] / 2, state.stage.size[1] / 2];

/** @param {Pair} pixel */
export const cellAt = (pixel) => state.picture && cellIn(state.picture.layout, pixel);

/**
 * @param {Layout} layout
 * @param {Pair} pixel
 * @returns {Pair}
 */
export function cellIn({ origin, cell }, [x, y]) {
  return [Math.floor((x - origin[0]) / cell), Math.floor((y - origin[1]) / cell)];
}

/**
 * The pixel in the middle of a cell.
 *
 * @param {Pair} at
 * @param {Layout} layout
 * @returns {Pair}
 */
export function pixelOf([x, y], { origin, cell }) {
  return [origin[0] + (x + 0.5) * cell, origin[1] + (y + 0.5) * cell];
}

/** @param {State} state */
function draw({ picture, pointer, stage }) {
  if (!picture) return;
  const { bitmap, layout } = picture;
  const [width, height] = stage.size;
  // Setting the size allocates the canvas anew, even if it is the same.
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  context.fillStyle = `rgb(${layout.backdrop.join(" ")})`;
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, ...layout.place);

  context.lineWidth = 1.5 * stage.density;
  drawInputEdge(layout);
  drawSettings(layout);
  if (pointer) drawSpot(spotFor(pointer), layout, COLOURS.pointer);
}

/**
 * Where the world is larger than the input, as virus's is, a frame shows where the input ends.
 *
 * @param {Layout} layout
 */
function drawInputEdge({ origin, cell, bounds }) {
  const { size } = state;
  const isFramed = size && String(bounds) !== String([0, 0, ...size]);
  byId("input-edge").hidden = !isFramed;
  if (!isFramed) return;
  context.strokeStyle = COLOURS.inputEdge;
  context.strokeRect(...origin, size[0] * cell, size[1] * cell);
}

/**
 * Marks the places that the settings name. An answer's details name one even if the visitor chose
 * none: the default, or the best.
 *
 * @param {Layout} layout
 */
function drawSettings(layout) {
  const details = new Map(resultOf(state.part)?.answer?.details);
  const { settings } = query(state.part);
  for (const { name } of spotSettings()) {
    const spot = parseSpot(details.get(name) ?? settings[name] ?? "");
    if (spot) drawSpot(spot, layout, COLOURS.setting);
  }
}

/**
 * Draws a frame round a cell or, for an entry, an arrow that points into the cell.
 *
 * @param {Spot} spot
 * @param {Layout} layout
 * @param {string} colour
 */
function drawSpot({ at, heading }, layout, colour) {
  const { density } = state.stage;
  context.translate(...pixelOf(at, layout));
  if (heading) {
    const [x, y] = HEADINGS[heading];
    context.rotate(Math.atan2(y, x));
    context.translate(-layout.cell / 2, 0);
    context.scale(density, density);
    context.fillStyle = colour;
    context.fill(ARROW);
  } else {
    const side = Math.max(layout.cell, 6 * density);
    context.strokeStyle = colour;
    context.strokeRect(-side / 2, -side / 2, side, side);
  }
  context.resetTransform();
}
