// The places that a setting can name: a cell, or a way in across the rim.

/** @import { Layout, Pair } from "./protocol.js" */

/** @typedef {{ at: Pair, heading?: string }} Spot */

/** @type {Record<string, Pair>} */
export const HEADINGS = { up: [0, -1], right: [1, 0], down: [0, 1], left: [-1, 0] };

/** @param {Spot} spot */
export const spell = ({ at, heading }) => [...at, ...(heading ? [heading] : [])].join(",");

/**
 * The spot to mark for a setting's value, if it is spelt as `spell` does.
 *
 * @param {string} text
 * @returns {Spot[]}
 */
export function spotsIn(text) {
  const found = /^(-?\d+),(-?\d+)(?:,(up|right|down|left))?$/.exec(text.replaceAll(" ", ""));
  return found ? [{ at: [Number(found[1]), Number(found[2])], heading: found[3] }] : [];
}

/**
 * The way in that is nearest to a cell. A corner has two, each picked from its own side.
 *
 * @param {Pair} cell
 * @param {Layout["bounds"]} bounds
 * @returns {Spot}
 */
export function entryNear([x, y], [left, top, width, height]) {
  const [right, bottom] = [left + width - 1, top + height - 1];
  const [column, row] = [Math.min(Math.max(x, left), right), Math.min(Math.max(y, top), bottom)];
  /** @type {[number, Spot][]} */
  const sides = [
    [x - left, { at: [left, row], heading: "right" }],
    [y - top, { at: [column, top], heading: "down" }],
    [right - x, { at: [right, row], heading: "left" }],
    [bottom - y, { at: [column, bottom], heading: "up" }],
  ];
  return sides.sort(([a], [b]) => a - b)[0][1];
}
