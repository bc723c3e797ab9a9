// Draws the picture on the canvas, with marks on top of it. Also its legend and its messages.

/** @import { Layout, Pair } from "./protocol.js" */
/** @import { Spot } from "./spots.js" */
/** @import { State } from "./state.js" */
import { query } from "./actions.js";
import { byId, fill, find, make, swatch } from "./dom.js";
import { goTo, restart, SCENE } from "./player.js";
import { resultOf } from "./solver.js";
import { HEADINGS, parseSpots, spotFor, spotSettings } from "./spots.js";
import { state, update, watch } from "./state.js";
import { Refusal } from "./workers.js";

export const canvas = find("picture", HTMLCanvasElement);
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

new ResizeObserver(([{ contentRect }]) => {
  const density = Math.min(devicePixelRatio, 3);
  const [x, y] = [contentRect.width, contentRect.height].map((it) => Math.round(it * density) || 1);
  update({ stage: { size: [x, y], density } });
}).observe(canvas);

byId("retry").onclick = () => {
  goTo(0);
  restart(false);
};

// A canvas without `data-step` is out of date, and the stylesheet dims it.
watch(SCENE, () => delete canvas.dataset.step);
watch(["picture"], ({ status }) => status && canvas.setAttribute("data-step", `${status.step}`));
watch(["picture", "pointer", "tool", "size", "results"], draw);

watch(["legend"], ({ legend }) => {
  byId("legend").replaceChildren(...legend.map((key) => make("li", {}, swatch(key), key.label)));
});

watch(["viewError", ({ picture }) => !picture], ({ viewError, picture }) => {
  canvas.classList.toggle("is-blank", !picture);
  byId("stage-note").hidden = !viewError;
  // The lines that a message quotes are indented. They are left out, since the editor shows them.
  byId("stage-message").textContent = viewError?.message.split("\n    ")[0] ?? "";
  byId("retry").hidden = viewError instanceof Refusal;
});

watch([({ pose }) => pose?.mode], ({ pose }) => {
  byId("fit").setAttribute("aria-pressed", String((pose?.mode ?? "fit") === "fit"));
  byId("follow").setAttribute("aria-pressed", String(pose?.mode === "follow"));
});

watch([({ status }) => status?.pointed, "pointer"], ({ status, pointer }) => {
  byId("readout").hidden = !pointer || !status?.pointed;
  fill(find("readout", HTMLOutputElement), `${pointer}  ${status?.pointed}`.trimEnd());
});

/** @returns {Pair} */
export const middle = () => [state.stage.size[0] / 2, state.stage.size[1] / 2];

/**
 * @param {Pair} pixel
 * @returns {Pair | null}
 */
export function cellAt([x, y]) {
  if (!state.picture) return null;
  const { origin, cell } = state.picture.layout;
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
function draw({ part, picture, pointer, size, stage }) {
  if (!picture) return;
  const { bitmap, layout } = picture;
  const { origin, cell, place, backdrop, bounds } = layout;
  const [width, height] = stage.size;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  context.fillStyle = `rgb(${backdrop.join(" ")})`;
  context.fillRect(0, 0, width, height);
  context.drawImage(bitmap, ...place);
  context.lineWidth = 1.5 * stage.density;

  // Where the world is larger than the input, as virus's is, a frame shows where the input ends.
  const isFramed = size && String(bounds) !== `0,0,${size}`;
  byId("input-edge").hidden = !isFramed;
  context.strokeStyle = "#9aa3b8";
  if (isFramed) context.strokeRect(...origin, size[0] * cell, size[1] * cell);

  // An answer's details name a place even if the visitor chose none: the default, or the best.
  const details = Object.fromEntries(resultOf(part)?.answer?.details ?? []);
  for (const { name } of spotSettings()) {
    const value = details[name] ?? query(part).settings[name] ?? "";
    for (const spot of parseSpots(value)) drawSpot(spot, layout, "#56b4e9");
  }
  if (pointer) drawSpot(spotFor(pointer), layout, "#ffffff");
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
  context.strokeStyle = context.fillStyle = colour;
  context.translate(...pixelOf(at, layout));
  if (heading) {
    context.rotate(Math.atan2(HEADINGS[heading][1], HEADINGS[heading][0]));
    context.transform(density, 0, 0, density, -layout.cell / 2, 0);
    context.fill(new Path2D("M-1 0 -16 -8 -12 0 -16 8Z"));
  } else {
    const side = Math.max(layout.cell, 6 * density);
    context.strokeRect(-side / 2, -side / 2, side, side);
  }
  context.resetTransform();
}
