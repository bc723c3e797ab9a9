// Every change to the day, the input and its question, with undo. Only such a change stores an
// input, so opening the page or looking at another day never writes to the store that tabs share.

/** @import { Draft } from "./draft.js" */
/** @import { Day } from "./protocol.js" */
/** @import { DayState, Revision, State, Tool } from "./state.js" */
import { isBlank, isExample } from "./draft.js";
import { notify } from "./notices.js";
import { parts, query, storableDraft } from "./question.js";
import { dayStateOf, NEW_SCENE, state, update } from "./state.js";
import { inputsOf, keep } from "./store.js";
import { lastDay, loadDay, saveDay } from "./tab.js";

/** Undo keeps about this many characters of old inputs. */
const MAX_UNDO_LENGTH = 50_000_000;

const NOT_STORED =
  "The browser would not store this input. Save it, or forget some earlier inputs.";

/** @type {Map<Day, DayState>} The state of each day that this tab has left since it was loaded. */
const otherDays = new Map();

/** @param {Day} day */
function show(day) {
  const dayState = otherDays.get(day) ?? loadDay(day);
  update({
    day,
    ...dayState,
    ...NEW_SCENE,
    lastGesture: null,
    tool: {},
    size: null,
    inputError: undefined,
  });
}

/** @param {Day} day */
export function openDay(day) {
  saveDay();
  otherDays.set(state.day, dayStateOf(state));
  show(day);
}

export const resume = () => show(lastDay());

/**
 * @param {Draft} draft
 * @param {number} part
 */
const countOf = (draft, part) => draft.steps[part - 1] ?? "";

/**
 * Makes `chosen` the input, and stores it if it is the visitor's own.
 *
 * @param {Draft} chosen
 * @param {Partial<State>} changes What else changes with it.
 */
function commit(chosen, changes) {
  const now = Date.now();
  const draft = { ...chosen, time: chosen.time ?? now, usedAt: now };
  const isNewInput = draft.id !== state.draft.id;
  /** @param {number} part */
  const hasSameCount = (part) => !isNewInput && countOf(draft, part) === countOf(state.draft, part);

  const givenUp = state.givenUp.filter(hasSameCount);
  const isStored = keep(state.day.name, storableDraft({ draft, givenUp }));

  /** @type {Partial<State>} */
  let resets = { lastGesture: null, heldPose: null };
  if (isNewInput) resets = { ...resets, ...NEW_SCENE, tool: {} };
  if (!hasSameCount(state.part)) resets = { ...resets, step: null, isPlaying: false };
  update({ ...resets, ...changes, draft, givenUp });

  if (!isStored) notify("bad", NOT_STORED);
}

/** @returns {Revision} */
const present = () => ({ draft: state.draft, styles: state.styles });

/** The undo stack with the present state on top. */
function pastAndPresent() {
  const { draft, past } = state;
  // Someone who clears the box and pastes wants Undo to bring back the input, not the empty box.
  if (draft.origin === "edited" && isBlank(draft)) return past;
  const depth = Math.ceil(MAX_UNDO_LENGTH / (draft.text.length + 1));
  return [...past, present()].slice(-depth);
}

/**
 * Replaces the input, so that Undo can bring back the old one.
 *
 * @param {Draft} draft
 * @param {Partial<State>} [changes] What else changes with it.
 */
export function replace(draft, changes) {
  commit(draft, { past: pastAndPresent(), future: [], ...changes });
}

/**
 * Replaces the draft with a changed one. Consecutive edits with one gesture are undone together.
 *
 * @param {Draft} draft
 * @param {unknown} gesture What made the edit, such as a brush stroke or a field.
 * @param {Partial<State>} [changes] What else changes with it.
 */
function edit(draft, gesture = Symbol(), changes = {}) {
  const past = gesture === state.lastGesture ? state.past : pastAndPresent();
  commit(draft, { past, future: [], lastGesture: gesture, ...changes });
}

/**
 * @param {string} text
 * @param {unknown} [gesture]
 * @param {Partial<State>} [changes] What else changes with it.
 */
export function setText(text, gesture, changes) {
  const { draft } = state;
  const name = draft.origin === "edited" ? draft.name : `${draft.name}, edited`;
  const time = Date.now();
  edit({ ...draft, origin: "edited", name, text, file: undefined, time }, gesture, changes);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {unknown} [gesture]
 */
export function setSetting(name, value, gesture) {
  const settings = { ...state.draft.settings, [name]: value };
  edit({ ...state.draft, settings }, gesture);
}

/**
 * @param {number} part
 * @param {string} count
 * @param {unknown} [gesture]
 */
export function setSteps(part, count, gesture) {
  const steps = parts().map((each) => query(each).steps);
  steps[part - 1] = count;
  edit({ ...state.draft, steps }, gesture);
}

/** Goes back to the puzzle's own question, in every part. */
export function resetOptions() {
  edit({ ...state.draft, steps: [], settings: {} });
}

/**
 * Notes the parts whose step count was given up before its end, and stores the input without them.
 *
 * @param {number[]} givenUp
 */
export function setGivenUp(givenUp) {
  update({ givenUp });
  keep(state.day.name, storableDraft(state));
}

export function undo() {
  const { past, future } = state;
  const revision = past.at(-1);
  if (revision) restore(revision, { past: past.slice(0, -1), future: [...future, present()] });
}

export function redo() {
  const { past, future } = state;
  const revision = future.at(-1);
  if (revision) restore(revision, { past: [...past, present()], future: future.slice(0, -1) });
}

/**
 * @param {Revision} revision
 * @param {Pick<State, "past" | "future">} stacks
 */
function restore(revision, stacks) {
  // Choosing a style is no edit, so Undo leaves it. But a link replaces the styles with the input.
  const isSameInput = revision.draft.id === state.draft.id;
  const styles = isSameInput ? state.styles : revision.styles;
  commit(revision.draft, { ...stacks, styles });
}

/** The visitor's last input for the open day, which is the way back from an example. */
export function lastOwnInput() {
  const { day } = state;
  return inputsOf(day.name).find((draft) => !isExample(draft, day));
}

/**
 * Whether a tool works on the cells of the input. Only step 0 is sure to show those unchanged.
 *
 * @param {Tool} tool
 */
export const isForInput = ({ glyph, setting }) => glyph !== undefined || setting?.form === "cell";

/** @param {number} part */
export function watchPart(part) {
  if (part === state.part) return;
  const toolsPart = state.tool.setting?.part ?? part;
  const tool = toolsPart === part ? state.tool : {};
  update({ ...NEW_SCENE, part, tool, step: isForInput(tool) ? 0 : null });
}
