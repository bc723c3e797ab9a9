// A spot is a place that a setting can name: a cell, or an entry across the edge of the grid.

/** @import { Pair } from "./protocol.js" */
import { state } from "./state.js";

/** @typedef {{ at: Pair, heading?: string }} Spot */

/** @type {Record<string, Pair>} */
export const HEADINGS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** The settings of the day that name a spot. */
export const spotSettings = () => state.day.settings.filter(({ form }) => form !== "text");

/**
 * Writes a spot as a setting's value, such as `3,0,down`.
 *
 * @param {Spot} spot
 */
export function formatSpot({ at: [x, y], heading }) {
  return heading ? `${x},${y},${heading}` : `${x},${y}`;
}

/**
 * The spot that a setting's value names, or none if `formatSpot` would not have written it so.
 *
 * @param {string} text
 * @returns {Spot | undefined}
 */
export function parseSpot(text) {
  const found = /^(-?\d+),(-?\d+)(?:,(up|right|down|left))?$/.exec(text.replaceAll(" ", ""));
  if (!found) return undefined;
  const [, x, y, heading] = found;
  return { at: [Number(x), Number(y)], heading };
}

/**
 * The spot that the tool picks at a cell: the cell itself, or the nearest entry. A corner has two
 * entries, and each is picked from its own side.
 *
 * @param {Pair} cell
 * @returns {Spot}
 */
export function spotFor([x, y]) {
  if (state.tool.setting?.form !== "entry" || !state.picture) return { at: [x, y] };
  const [left, top, width, height] = state.picture.layout.bounds;
  const right = left + width - 1;
  const bottom = top + height - 1;
  const column = Math.min(Math.max(x, left), right);
  const row = Math.min(Math.max(y, top), bottom);
  /** @type {(Spot & { distance: number })[]} */
  const entries = [
    { distance: x - left, at: [left, row], heading: "right" },
    { distance: y - top, at: [column, top], heading: "down" },
    { distance: right - x, at: [right, row], heading: "left" },
    { distance: bottom - y, at: [column, bottom], heading: "up" },
  ];
  entries.sort((a, b) => a.distance - b.distance);
  return entries[0];
}
