// Keeps the visitor's work over a reload, in this browser only. Each tab has its own copy, so that
// another tab cannot write over it, and a new tab starts from the latest.

/** @import { Draft } from "./draft.js" */
import { checked, portable } from "./draft.js";
import { MAX_EDITED_LENGTH } from "./limits.js";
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
    const { draft, earlier } = JSON.parse(read(keyOf(day)) ?? "");
    return { draft: checked(draft), earlier: earlier.map(checked) };
  } catch {
    return undefined;
  }
}

export const lastDay = () => read(LAST_DAY);

/**
 * Browsers store only a few megabytes, so an earlier input that is long is left out.
 *
 * @param {Draft} draft
 */
export const isWorthRoom = ({ text }) => text.length <= MAX_EDITED_LENGTH;

/** @param {string} key */
function read(key) {
  try {
    return sessionStorage.getItem(key) ?? localStorage.getItem(key);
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
      const work = { draft: portable(draft), earlier: earlier.filter(isWorthRoom).map(portable) };
      for (const store of [sessionStorage, localStorage]) {
        store.setItem(LAST_DAY, day);
        store.setItem(keyOf(day), JSON.stringify(work));
      }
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
