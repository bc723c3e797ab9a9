// Keeps the visitor's work over a reload, in this browser only.

/** @import { Draft } from "./draft.js" */
import { checked, portable } from "./draft.js";
import { tell } from "./notices.js";

/** @typedef {{ draft: Draft, earlier: Draft[] }} Work */

const LAST_DAY = "grid-puzzles";

/** @param {string} day */
const keyOf = (day) => `grid-puzzles/${day}`;

/** @type {Map<string, Work>} */
const unsaved = new Map();
let hasWarned = false;

/**
 * @param {string} day
 * @returns {Work | undefined}
 */
export function load(day) {
  try {
    const { draft, earlier } = JSON.parse(localStorage.getItem(keyOf(day)) ?? "");
    return { draft: checked(draft), earlier: earlier.map(checked) };
  } catch {
    return undefined;
  }
}

export function lastDay() {
  try {
    return localStorage.getItem(LAST_DAY);
  } catch {
    return null;
  }
}

/**
 * Saves soon, since painting changes the input many times a second.
 *
 * @param {string} day
 * @param {Work} work
 */
export function save(day, work) {
  if (unsaved.size === 0) setTimeout(flush, 300);
  unsaved.delete(day);
  unsaved.set(day, work);
}

function flush() {
  for (const [day, { draft, earlier }] of unsaved) {
    try {
      localStorage.setItem(LAST_DAY, day);
      const work = { draft: portable(draft), earlier: earlier.map(portable) };
      localStorage.setItem(keyOf(day), JSON.stringify(work));
      hasWarned = false;
    } catch {
      if (draft.isOwn && !hasWarned) {
        tell("bad", "The browser has no room to keep this input over a reload. Save it as a file.");
        hasWarned = true;
      }
    }
  }
  unsaved.clear();
}

addEventListener("pagehide", flush);
