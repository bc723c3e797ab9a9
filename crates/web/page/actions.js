// Every change to the day, the input and its question, with undo. Only `commit` stores an input,
// so opening the page or looking at another day never writes to the store that tabs share.

/** @import { Draft } from "./draft.js" */
/** @import { Day, Query } from "./protocol.js" */
/** @import { DayState, State, Tool } from "./state.js" */
import { utf8 } from "./bytes.js";
import { exampleOf, parseView } from "./draft.js";
import { notify } from "./notices.js";
import { NEW_SCENE, newDayState, state, update } from "./state.js";
import { forget, inputsOf, keep, tryStorage } from "./store.js";
import { days } from "./workers.js";

/** Undo keeps about this many characters of old inputs. */
const MAX_UNDO_LENGTH = 50_000_000;

/** `sessionStorage` has this tab's open day under this key, and each day's view under `TAB/DAY`. */
const TAB = "grid-puzzles:2";

/** @type {Map<Day, DayState>} The state of each day that this tab has left since it was loaded. */
const otherDays = new Map();

/** @type {unknown} What made the last edit, such as a brush stroke or a field. See `edit`. */
let lastGesture;

/** @returns {DayState} */
function currentDayState() {
  const { draft, styles, part, step, past, future, results } = state;
  return { draft, styles, part, step, past, future, results };
}

/**
 * What this tab showed for `day` before a reload, or else the day's newest input or its example.
 *
 * @param {Day} day
 * @returns {DayState}
 */
function loadDay(day) {
  const view = tryStorage(() => parseView(JSON.parse(sessionStorage[`${TAB}/${day.name}`])));
  // A draft without a time is an example that nobody chose, so a stored input replaces it.
  const draft = view?.draft.time ? view.draft : (inputsOf(day.name)[0] ?? exampleOf(day, 0));
  const isSameView = view?.draft.text === draft.text && view.part <= day.parts.length;
  return { ...newDayState(draft), ...(isSameView && view), draft };
}

function saveDay() {
  const { day, draft, part, styles, step } = state;
  const key = `${TAB}/${day.name}`;
  // If the new view does not fit, the old one must not come back.
  sessionStorage.removeItem(key);
  sessionStorage[TAB] = day.name;
  sessionStorage[key] = JSON.stringify({ ...draft, file: undefined, part, styles, step });
}

// A phone may discard a hidden tab without a `pagehide`.
addEventListener("pagehide", () => tryStorage(saveDay));
document.addEventListener("visibilitychange", () => tryStorage(saveDay));

/** @param {Day} day */
function show(day) {
  const own = otherDays.get(day) ?? loadDay(day);
  update({
    day,
    ...own,
    ...NEW_SCENE,
    beforePaste: null,
    tool: {},
    size: null,
    inputError: undefined,
  });
}

/** @param {Day} day */
export function openDay(day) {
  tryStorage(saveDay);
  otherDays.set(state.day, currentDayState());
  show(day);
}

/** Opens the day that this tab had open before a reload, or else the one with the newest input. */
export function resume() {
  const last = days.find(({ name }) => name === tryStorage(() => sessionStorage[TAB]));
  const times = days.map((day) => inputsOf(day.name)[0]?.time ?? -Infinity);
  show(last ?? days[times.indexOf(Math.max(...times))]);
}

/**
 * Makes `changes.draft` the input, and stores it if it is the visitor's own.
 *
 * @param {Partial<State> & { draft: Draft }} changes
 * @param {unknown} [gesture]
 */
function commit(changes, gesture) {
  const { day, draft: old, part } = state;
  const draft = { ...changes.draft, time: Date.now() };
  const isNewInput = draft.id !== old.id;
  const isNewCount = (draft.steps[part - 1] ?? "") !== (old.steps[part - 1] ?? "");
  lastGesture = gesture;
  update({
    ...(isNewInput && { ...NEW_SCENE, tool: {} }),
    ...((isNewInput || isNewCount) && { step: null, isPlaying: false }),
    beforePaste: null,
    ...changes,
    draft,
  });

  const isOwn = draft.origin === "given" || draft.origin === "edited";
  const superseded = old.origin === "edited" && !isNewInput ? old : undefined;
  if (!isOwn && superseded) forget(day.name, superseded);
  if (isOwn && draft.text.trim() && !keep(day.name, draft, superseded)) {
    notify(
      "bad",
      "The browser would not store this input. Save it, or forget some earlier inputs.",
    );
  }
}

/** The undo stack with the present state on top. */
function pastAndPresent() {
  const { draft, styles, past } = state;
  // Someone who clears the box and pastes wants Undo to bring back the input, not the empty box.
  if (draft.origin === "edited" && !draft.text.trim()) return past;
  return [...past, { draft, styles }].slice(-Math.ceil(MAX_UNDO_LENGTH / (draft.text.length + 1)));
}

/**
 * Replaces the input, so that Undo can bring back the old one.
 *
 * @param {Draft} draft
 * @param {Partial<State>} [view]
 */
export const replace = (draft, view) =>
  commit({ draft, past: pastAndPresent(), future: [], ...view });

/**
 * Takes a paste or a file, which may turn out to be for another day.
 *
 * @param {Draft} draft
 */
export const receive = (draft) => replace(draft, { beforePaste: currentDayState() });

/**
 * Moves the input that was just received to `day`, and leaves this day as it was before.
 *
 * @param {Day} day
 * @param {DayState} beforePaste
 */
export function redirect(day, beforePaste) {
  const { draft } = state;
  if (draft.text !== beforePaste.draft.text) forget(state.day.name, draft);
  update(beforePaste);
  openDay(day);
  replace(draft);
}

/**
 * Changes this input or its question.
 *
 * @param {Partial<Draft>} changes
 * @param {unknown} [gesture] Consecutive edits with the same gesture are undone together.
 */
export function edit(changes, gesture = Symbol()) {
  const draft = { ...state.draft, ...changes };
  if (changes.text !== undefined && draft.origin !== "edited") {
    Object.assign(draft, { origin: "edited", name: `${draft.name}, edited`, file: undefined });
  }
  const isContinued = gesture === lastGesture && state.past.length > 0;
  commit({ draft, past: isContinued ? state.past : pastAndPresent(), future: [] }, gesture);
}

/**
 * @param {string} name
 * @param {string} value
 * @param {unknown} [gesture]
 */
export function setSetting(name, value, gesture) {
  edit({ settings: { ...state.draft.settings, [name]: value } }, gesture);
}

/**
 * @param {"past" | "future"} from
 * @param {"past" | "future"} to
 */
function restore(from, to) {
  const { draft, styles, [from]: source, [to]: target } = state;
  const revision = source.at(-1);
  if (!revision) return;
  // Choosing a style is no edit, so Undo leaves it. But a link replaces the styles with the input.
  const restored = revision.draft.id === draft.id ? { draft: revision.draft } : revision;
  commit({ ...restored, [from]: source.slice(0, -1), [to]: [...target, { draft, styles }] });
}

export const undo = () => restore("past", "future");
export const redo = () => restore("future", "past");

/**
 * Whether a tool works on the cells of the input. Only step 0 is sure to show those unchanged.
 *
 * @param {Tool} tool
 */
export const isForInput = ({ glyph, setting }) => glyph !== undefined || setting?.form === "cell";

/** @param {number} part */
export function watchPart(part) {
  const tool = (state.tool.setting?.part ?? part) === part ? state.tool : {};
  if (part !== state.part) update({ ...NEW_SCENE, part, tool, step: isForInput(tool) ? 0 : null });
}

/**
 * What to ask the day about a part. It has only the settings that the part uses.
 *
 * @param {number} part
 * @returns {Query}
 */
export function query(part) {
  const { day, draft } = state;
  const used = day.settings.filter((setting) => (setting.part ?? part) === part);
  const values = used.map(({ name }) => [name, draft.settings[name]]);
  const settings = Object.fromEntries(values.filter(([, value]) => value));
  const steps = (day.parts[part - 1].steps && draft.steps[part - 1]) ?? "";
  return { day: day.name, name: draft.name, part, steps, settings };
}

export const parts = () => state.day.parts.map((_, index) => index + 1);

export const inputBytes = () => state.draft.file ?? utf8(state.draft.text);
