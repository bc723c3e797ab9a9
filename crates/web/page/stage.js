// Puts the player's pictures on the canvas, with marks for the pointer and for chosen places.

/** @import { Layout, Pair } from "./protocol.js" */
/** @import { Spot } from "./spots.js" */
import { byId, find } from "./dom.js";
import { changed } from "./model.js";
import * as player from "./player.js";
import { HEADINGS } from "./spots.js";

export const canvas = find("picture", HTMLCanvasElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/** @type {Layout | undefined} */
export let layout;
/** @type {ImageBitmap | undefined} */
let picture;
/** @type {{ chosen: Spot[], pointed: Spot | null }} */
const marks = { chosen: [], pointed: null };

/** The canvas's pixels along a CSS pixel. */
export let density = 1;
/** @type {Pair} */
let size = [1, 1];

export function setUpStage() {
  const resize = () => {
    const { width, height } = canvas.getBoundingClientRect();
    density = Math.min(devicePixelRatio, 3);
    size = [Math.round(width * density) || 1, Math.round(height * density) || 1];
    player.setView({ stage: size, density });
  };
  new ResizeObserver(resize).observe(canvas);

  player.framed.listen(({ frame, bitmap }) => {
    byId("fit").ariaPressed = String(frame.pose.mode === "fit");
    byId("follow").ariaPressed = String(frame.pose.mode === "follow");
    if (!bitmap || !frame.picture) return;
    picture?.close();
    [picture, layout] = [bitmap, frame.picture];
    canvas.classList.remove("is-blank");
    canvas.dataset.step = String(frame.step);
    draw();
  });
  changed.listen(() => delete canvas.dataset.step);
  player.opened.listen(({ message, hasPicture, canRetry }) => {
    byId("stage-note").hidden = message === null;
    byId("stage-note").classList.toggle("is-alone", !hasPicture);
    byId("stage-message").textContent = message?.split("\n    ")[0] ?? "";
    byId("retry").hidden = !canRetry;
    if (hasPicture) return;
    layout = undefined;
    canvas.classList.add("is-blank");
  });
  byId("retry").onclick = () => {
    player.goTo(0);
    player.reopen();
  };
}

/** @param {Partial<typeof marks>} changes */
export function mark(changes) {
  Object.assign(marks, changes);
  draw();
}

/** @returns {Pair} */
export const middle = () => [size[0] / 2, size[1] / 2];

/**
 * @param {Pair} pixel
 * @returns {Pair | null}
 */
export function cellAt([x, y]) {
  if (!layout) return null;
  const { origin, cell } = layout;
  return [Math.floor((x - origin[0]) / cell), Math.floor((y - origin[1]) / cell)];
}

/**
 * The pixel in the middle of a cell.
 *
 * @param {Pair} at
 * @param {Layout} placed
 * @returns {Pair}
 */
export function pixelOf([x, y], { origin, cell }) {
  return [origin[0] + (x + 0.5) * cell, origin[1] + (y + 0.5) * cell];
}

function draw() {
  if (!picture || !layout) return;
  if (canvas.width !== size[0] || canvas.height !== size[1]) [canvas.width, canvas.height] = size;
  const { origin, corner, cell, cellsPerPixel, backdrop } = layout;
  context.fillStyle = `rgb(${backdrop.slice(0, 3).join(" ")})`;
  context.fillRect(0, 0, ...size);
  const [width, height] = layout.size.map((pixels) => Math.round(pixels * cellsPerPixel * cell));
  const [left, top] = corner.map((at, axis) => Math.round(origin[axis] + at * cell));
  context.drawImage(picture, left, top, width || 1, height || 1);

  for (const spot of marks.chosen) drawSpot(spot, layout, "#56b4e9");
  if (marks.pointed) drawSpot(marks.pointed, layout, "#ffffff");
}

/**
 * A frame round a cell, or an arrow that points into it.
 *
 * @param {Spot} spot
 * @param {Layout} placed
 * @param {string} colour
 */
function drawSpot({ at, heading }, placed, colour) {
  context.save();
  context.translate(...pixelOf(at, placed));
  context.strokeStyle = context.fillStyle = colour;
  context.lineWidth = 1.5 * density;
  if (heading) {
    context.rotate(Math.atan2(HEADINGS[heading][1], HEADINGS[heading][0]));
    context.translate(-placed.cell / 2, 0);
    context.scale(density, density);
    context.fill(new Path2D("M-1 0 -16 -8 -12 0 -16 8Z"));
  } else {
    const side = Math.max(placed.cell, 6 * density);
    context.strokeRect(-side / 2, -side / 2, side, side);
  }
  context.restore();
}
