// What the colours mean, and what is under the pointer.

/** @import { Frame, Pair } from "./protocol.js" */
import { byId, make, swatch } from "./dom.js";
import * as player from "./player.js";

/** @type {Pair | null} */
let pointer = null;

export function setUpLegend() {
  player.framed.listen(({ frame }) => {
    const keys = frame.legend?.map((key) => make("li", {}, swatch(key), key.label));
    if (keys) byId("legend").replaceChildren(...keys);
    describe(frame.pointed);
  });
  player.opened.listen(({ hasPicture }) => {
    if (hasPicture) return;
    byId("legend").replaceChildren();
    describe(null);
  });
}

/** @param {Pair | null} cell */
export function readOut(cell) {
  if (String(cell) === String(pointer)) return;
  pointer = cell;
  player.setView({ pointer });
}

/** @param {Frame["pointed"]} contents */
function describe(contents) {
  const readout = byId("readout");
  readout.hidden = !pointer || !contents;
  if (!pointer || !contents) return;
  const { label, glyph, heading } = contents;
  const words = [label === glyph ? [] : label, heading ? `heading ${heading}` : []].flat();
  const text = `${pointer.join(",")}  ${glyph}  ${words.join(", ")}`.trimEnd();
  if (readout.textContent !== text) readout.textContent = text;
}
