// The puzzle, input and part in hand. Controls change them here, and listen for `changed`.

/** @import { Draft } from "./draft.js" */
/** @import { Day, Query } from "./protocol.js" */
import { utf8 } from "./bytes.js";
import { exampleOf } from "./draft.js";
import { days } from "./engine.js";
import { tell } from "./notices.js";
import { Signal } from "./signal.js";
import * as storage from "./storage.js";

const MAX_EARLIER = 8;

/** Of all the texts that undoing can bring back. */
const MAX_UNDO_LENGTH = 50_000_000;

/**
 * All that belongs to one day, and waits there while another is open.
 *
 * @typedef {object} Desk
 * @property {Day} day
 * @property {Draft} draft
 * @property {Draft[]} earlier The visitor's inputs that were replaced, newest first.
 * @property {number} part The one that is watched.
 * @property {string[]} styles
 * @property {Draft[]} past
 * @property {Draft[]} future
 */

/** @type {Map<Day, Desk>} */
const desks = new Map();

/** @type {unknown} */
let lastGesture;

/**
 * From the largest to the smallest: another day, another input, a change to this input or its
 * question, another part to watch, and another way to draw it.
 *
 * @type {Signal<"day" | "input" | "edit" | "part" | "style">}
 */
export const changed = new Signal();

/** @type {Readonly<Desk>} */
export let desk = deskOf(days.find((day) => day.name === storage.lastDay()) ?? days[0]);

/**
 * @param {Day} day
 * @returns {Desk}
 */
function deskOf(day) {
  const kept = desks.get(day);
  if (kept) return kept;
  const work = storage.load(day.name) ?? { draft: exampleOf(day, 0), earlier: [] };
  // The page may have been built again since, with another example.
  const examples = day.examples.map((_, index) => exampleOf(day, index));
  const example = examples.find(({ name }) => !work.draft.isOwn && name === work.draft.name);
  if (example) work.draft.text = example.text;
  return { day, ...work, part: 1, styles: [], past: [], future: [] };
}

/**
 * @param {Parameters<typeof changed.send>[0]} kind
 * @param {Partial<Desk>} changes
 */
function change(kind, changes) {
  desk = { ...desk, ...changes };
  desks.set(desk.day, desk);
  if (kind !== "part" && kind !== "style") storage.save(desk.day.name, desk);
  changed.send(kind);
}

/** @param {Day} day */
export const openDay = (day) => change("day", deskOf(day));

/** @param {number} part */
export const watchPart = (part) => change("part", { part });

/** @param {string[]} styles */
export const setStyles = (styles) => change("style", { styles });

/**
 * Takes another input, and keeps the last if it was the visitor's own.
 *
 * @param {Draft} draft
 */
export function replace(draft) {
  const old = desk.draft;
  const isKept = old.isOwn && old.text.trim() !== "" && old.text !== draft.text;
  const others = desk.earlier.filter(({ text }) => text !== draft.text && text !== old.text);
  const earlier = isKept ? [old, ...others] : others;
  if (isKept) {
    const dropped = earlier.length > MAX_EARLIER ? ", in place of the oldest" : "";
    const until = storage.isWorthRoom(old) ? "" : ", until you reload";
    tell("good", `Your last input is kept under “Earlier inputs”${dropped}${until}.`);
  }
  change("input", { draft, earlier: earlier.slice(0, MAX_EARLIER), past: [], future: [] });
}

/**
 * @param {Partial<Draft>} changes
 * @param {unknown} [gesture] Edits in a row with the same gesture are undone as one.
 */
export function edit(changes, gesture = Symbol()) {
  const { draft: old, past } = desk;
  const ownership = changes.text === undefined ? {} : { file: undefined, isOwn: true };
  const depth = Math.ceil(MAX_UNDO_LENGTH / (old.text.length + 1));
  const isSameGesture = gesture === lastGesture && past.length > 0;
  lastGesture = gesture;
  change("edit", {
    draft: { ...old, ...ownership, ...changes },
    past: isSameGesture ? past : [...past, old].slice(-depth),
    future: [],
  });
}

/**
 * @param {string} name
 * @param {string} value
 * @param {unknown} [gesture]
 */
export function set(name, value, gesture) {
  edit({ settings: { ...desk.draft.settings, [name]: value } }, gesture);
}

export function undo() {
  const { draft, past, future } = desk;
  const last = past.at(-1);
  lastGesture = undefined;
  if (last) change("edit", { draft: last, past: past.slice(0, -1), future: [draft, ...future] });
}

export function redo() {
  const { draft, past, future } = desk;
  const [next, ...rest] = future;
  if (next) change("edit", { draft: next, past: [...past, draft], future: rest });
}

/**
 * @param {number} part
 * @returns {Query}
 */
export function query(part) {
  const { name, steps, settings } = desk.draft;
  const typed = desk.day.parts[part - 1].steps && steps[part - 1];
  return { day: desk.day.name, name, part, steps: typed ?? "", settings };
}

export const inputBytes = () => desk.draft.file ?? utf8(desk.draft.text);
