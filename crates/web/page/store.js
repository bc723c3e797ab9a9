// The visitor's own inputs, kept in this browser and shared by all its tabs.
//
// Each input is one item of `localStorage`, with its text in the key. So there is no list that two
// tabs could overwrite, a new input can only add an item, and the same input is kept only once.

/** @import { Draft } from "./draft.js" */
import { isBlank, parseDraft } from "./draft.js";

/** How many given inputs a day keeps besides the one in use, and how many edited ones. */
const MAX_EARLIER = 20;

/**
 * The edited versions of each input that this tab has added to the store, by day and draft id.
 * Those are the only items that a later edit may replace.
 *
 * @type {Map<string, Draft[]>}
 */
const versionsAdded = new Map();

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
 * A day's inputs, with the last one used first.
 *
 * @param {string} day
 */
export function inputsOf(day) {
  const folder = folderOf(day);
  const keys = tryStorage(() => Object.keys(localStorage)) ?? [];
  const inputs = [];
  for (const key of keys) {
    if (!key.startsWith(folder)) continue;
    const text = key.slice(key.indexOf("/", folder.length) + 1);
    const draft = tryStorage(() => parseDraft({ ...JSON.parse(localStorage[key]), text }));
    if (draft) inputs.push(draft);
  }
  return inputs.sort((a, b) => Number(b.usedAt) - Number(a.usedAt));
}

/**
 * Adds an input, and says whether the browser took it.
 *
 * @param {string} day
 * @param {Draft} draft
 */
export function add(day, draft) {
  const { origin, name, steps, settings, time, usedAt } = draft;
  try {
    const json = JSON.stringify({ origin, name, steps, settings, time, usedAt });
    localStorage.setItem(keyOf(day, draft), json);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} day
 * @param {Draft} draft
 */
export function forget(day, draft) {
  tryStorage(() => localStorage.removeItem(keyOf(day, draft)));
}

/**
 * Brings the store up to date with the input in use, which it keeps if that is the visitor's own.
 * Returns false if the browser would not take it.
 *
 * @param {string} day
 * @param {Draft} draft
 */
export function keep(day, draft) {
  const inputKey = `${day}/${draft.id}`;
  const versions = versionsAdded.get(inputKey) ?? [];
  const isOwn = draft.origin === "given" || draft.origin === "edited";
  const isToBeKept = isOwn && !isBlank(draft);
  if (isToBeKept) {
    const isNew = tryStorage(() => localStorage.getItem(keyOf(day, draft))) === null;
    if (!add(day, draft)) return false;
    if (isNew && draft.origin === "edited") versions.push(draft);
  }

  const wanted = versionsWorthKeeping(versions, draft);
  for (const version of versions) {
    if (!wanted.includes(version)) forget(day, version);
  }
  versionsAdded.set(inputKey, wanted);

  if (isToBeKept) forgetOldest(day, draft);
  return true;
}

/**
 * Of the versions that editing has gone through, the present one is worth keeping. So is the
 * longest, or else clearing the box one Backspace at a time would clear the store too.
 *
 * @param {Draft[]} versions
 * @param {Draft} present
 */
function versionsWorthKeeping(versions, present) {
  // Every edit has been undone.
  if (present.origin !== "edited") return [];
  let longest = present;
  for (const version of versions) {
    if (version.text.length > longest.text.length) longest = version;
  }
  return versions.filter((version) => version === longest || version.text === present.text);
}

/**
 * Each origin has its own limit, so that no amount of editing pushes out an input that was pasted.
 *
 * @param {string} day
 * @param {Draft} inUse
 */
function forgetOldest(day, inUse) {
  const alike = inputsOf(day).filter(({ origin }) => origin === inUse.origin);
  const earlier = alike.filter(({ text }) => text !== inUse.text);
  for (const oldest of earlier.slice(MAX_EARLIER)) forget(day, oldest);
}
