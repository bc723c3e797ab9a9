// The visitor's own inputs, kept in this browser and shared by all its tabs.
//
// Each input is one item of `localStorage`, with its text in the key. So there is no list that two
// tabs could overwrite, a new input can only add an item, and the same input is kept only once.

/** @import { Draft } from "./draft.js" */
import { parseDraft } from "./draft.js";

/** How many given inputs a day keeps besides the newest, and how many edited ones. */
const MAX_EARLIER = 20;

/** @param {string} day */
const folderOf = (day) => `grid-puzzles:2/${day}/`;

/**
 * @param {string} day
 * @param {Draft} draft
 */
const keyOf = (day, { origin, text }) => `${folderOf(day)}${origin}/${text}`;

/**
 * Runs `action`, and gives undefined if it throws. A browser's storage can be full or turned off,
 * and what it holds can be damaged.
 *
 * @template T
 * @param {() => T} action
 */
export function tryStorage(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/**
 * A day's inputs, newest first.
 *
 * @param {string} day
 */
export function inputsOf(day) {
  /** @param {string} key */
  const read = (key) => {
    const text = key.slice(key.indexOf("/", folderOf(day).length) + 1);
    return parseDraft({ ...JSON.parse(localStorage[key]), text });
  };
  return (tryStorage(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(folderOf(day)))
    .flatMap((key) => tryStorage(() => read(key)) ?? [])
    .sort((a, b) => Number(b.time) - Number(a.time));
}

/**
 * Adds an input, and says whether the browser took it. Each origin has its own limit, so that no
 * amount of editing pushes out an input that was pasted.
 *
 * @param {string} day
 * @param {Draft} draft
 * @param {Draft} [superseded] An earlier state of the same edit, which this one replaces.
 */
export function keep(day, draft, superseded) {
  const { origin, name, text, steps, settings, time } = draft;
  return tryStorage(() => {
    localStorage[keyOf(day, draft)] = JSON.stringify({ origin, name, steps, settings, time });
    if (superseded && keyOf(day, superseded) !== keyOf(day, draft)) forget(day, superseded);
    const earlier = inputsOf(day).filter((kept) => kept.origin === origin && kept.text !== text);
    for (const oldest of earlier.slice(MAX_EARLIER)) forget(day, oldest);
    return true;
  });
}

/**
 * @param {string} day
 * @param {Draft} draft
 */
export const forget = (day, draft) => tryStorage(() => localStorage.removeItem(keyOf(day, draft)));
