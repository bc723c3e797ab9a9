// The page's one state. `update` replaces it, and `watch` reacts to the parts of it that changed.

/** @import { Draft } from "./draft.js" */
/** @import { Answer, Day, Key, Layout, Pair, Pose, Setting, Status } from "./protocol.js" */
import { exampleOf } from "./draft.js";
import { days } from "./workers.js";

/**
 * The state that each day keeps for itself. It is put aside while another day is open.
 *
 * @typedef {object} DayState
 * @property {Draft} draft
 * @property {string[]} styles The names of the drawing styles that are on.
 * @property {number} part The part that is being watched.
 * @property {number | null} step The step to show. Null is the step that the part asks about.
 * @property {Revision[]} past What Undo brings back, oldest first.
 * @property {Revision[]} future What Redo brings back, with the next one last.
 * @property {Map<number, Result>} results The latest for each part, maybe for an older draft.
 * @property {number[]} givenUp The parts whose step count was cancelled, or ran out of time.
 */

/** @typedef {Pick<DayState, "draft" | "styles">} Revision */

/**
 * The outcome of solving one part. `answer` is null if the day has not written that part yet.
 *
 * @typedef {{ text: string, query: string, answer?: Answer | null, error?: Error }} Result
 */

/** @typedef {{ glyph?: string, setting?: Setting }} Tool With neither, it moves the picture. */

/**
 * The rest of the state, which a change of day does not keep.
 *
 * @typedef {object} ViewState
 * @property {Day} day
 * @property {unknown} lastGesture What made the last edit, such as a brush stroke or a field.
 * @property {Pair | null} [size] The input's size, if the day reads it as a grid.
 * @property {Error} [inputError] Why the day cannot read the input.
 * @property {Tool} tool
 * @property {boolean} isPainting Whether a stroke is being drawn.
 * @property {Pair | null} pointer The cell that the mouse, a finger or the keyboard points at.
 * @property {{ size: Pair, density: number }} stage The canvas's size in pixels, and how many of
 *   those make a CSS pixel.
 * @property {boolean} isPlaying
 * @property {number | null} speed In steps a second. Null until the visitor chooses one.
 * @property {Pose | null} pose Where the camera is.
 * @property {Pose | null} heldPose Where a stroke has fixed the camera. It stays there until the
 *   visitor does something other than paint, so that the picture does not jump between strokes.
 * @property {Status | null} status The simulation at the step that `picture` shows.
 * @property {{ bitmap: ImageBitmap, layout: Layout } | null} picture
 * @property {Key[]} legend
 * @property {Error | null} viewError Why there is no simulation, or only a sketch of the input.
 */

/** @typedef {Readonly<DayState & ViewState>} State */

/** What to forget when the picture is to show another day, input or part. */
export const NEW_SCENE = {
  isPlaying: false,
  speed: null,
  pose: null,
  heldPose: null,
  status: null,
  pointer: null,
};

/**
 * @param {Day} day
 * @param {Draft} draft
 * @returns {DayState}
 */
export function newDayState(day, draft) {
  return {
    draft,
    styles: [],
    part: day.watchedPart,
    step: null,
    past: [],
    future: [],
    results: new Map(),
    givenUp: [],
  };
}

/**
 * @param {State} state
 * @returns {DayState}
 */
export function dayStateOf({ draft, styles, part, step, past, future, results, givenUp }) {
  return { draft, styles, part, step, past, future, results, givenUp };
}

/** @type {State} */
export let state = {
  day: days[0],
  ...newDayState(days[0], exampleOf(days[0], 0)),
  ...NEW_SCENE,
  lastGesture: null,
  tool: {},
  isPainting: false,
  stage: { size: [1, 1], density: 1 },
  picture: null,
  legend: [],
  viewError: null,
};

/** @type {(() => void)[]} */
const watchers = [];

/** @param {Partial<State>} changes */
export function update(changes) {
  state = { ...state, ...changes };
  for (const check of watchers) check();
}

/** @typedef {keyof State | ((state: State) => unknown)} Dependency A field, or a derived value. */

/**
 * Calls `react` at the first update, and at each one that changes one of `dependencies`.
 *
 * @param {Dependency[]} dependencies
 * @param {(state: State) => void} react
 */
export function watch(dependencies, react) {
  /** @type {unknown[] | undefined} */
  let seen;
  watchers.push(() => {
    const values = dependencies.map(valueOf);
    const isUnchanged = seen?.every((value, index) => value === values[index]);
    if (isUnchanged) return;
    seen = values;
    react(state);
  });
}

/** @param {Dependency} dependency */
function valueOf(dependency) {
  return typeof dependency === "string" ? state[dependency] : dependency(state);
}
