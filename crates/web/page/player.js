// Keeps the state's picture and status at the wanted step, by asking a worker for frames.
//
// Only one request is out at a time, so a slow simulation skips pictures and builds up no queue.
// The status changes only together with the picture, so every control shows the picture's step.

/** @import { Move, Status } from "./protocol.js" */
/** @import { State } from "./state.js" */
import { inputBytes, query } from "./actions.js";
import { startProgress } from "./notices.js";
import { state, update, watch } from "./state.js";
import { Refusal, restartable, RustWorker } from "./workers.js";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 1e7];

/** The default speed plays a run within this many seconds. */
const DEFAULT_SECONDS = 20;

/** How many milliseconds one request may spend on stepping. */
const BUDGET = { playing: 7, jumping: 25 };

/** A long jump draws a picture this often, in milliseconds. */
const JUMP_INTERVAL = 500;

/** While painting, a picture that is one edit behind gets this many milliseconds to finish. */
const GRACE = 500;

const worker = new RustWorker();

/** @type {Move[]} The camera's moves since the last frame. */
const moves = [];

/** Wakes the loop in `simulate`, which sleeps while the picture is up to date. */
let wake = () => {};

/** Whether the worker may run ahead to find the run's length. Off after a crash. */
let mayScout = true;

/** @type {(() => void) | undefined} Removes the progress bar of a long jump. */
let endJump;

/** Set by Cancel. The jump then ends where the worker is, since going back takes a replay. */
let isCancelled = false;

/** When playing last asked for steps, and the fraction of a step that was left over then. */
let [tickedAt, owed] = [0, 0];

/**
 * Identifies the day, input and part. A frame that arrives late is still shown after an edit, which
 * keeps painting smooth, but not after a change of these.
 *
 * @param {State} state
 */
const subjectOf = ({ day, draft, part }) => `${day.name} ${draft.id} ${part}`;

/** @type {import("./state.js").Dependency[]} Everything that the simulation is opened with. */
export const SCENE = [
  subjectOf,
  ({ draft }) => draft.text,
  ({ part, styles }) => JSON.stringify([query(part), styles]),
];

const run = restartable(simulate, worker, GRACE);

watch(SCENE, () => restart(true));
watch(["step", "isPlaying", "pointer", "stage"], () => wake());

// Show the progress of a long jump.
watch(["status", "isPlaying"], ({ status, isPlaying }) => {
  if (!status || isPlaying || status.step === status.target) endJump = void endJump?.();
  else endJump ??= startProgress("Going to the step", () => (isCancelled = true), shareOfJump);
});

function shareOfJump({ status, step } = state) {
  // A run of unknown length has the limit as its target, which says nothing of its progress.
  const isKnown = status && (step !== null || status.target < status.limit);
  return isKnown ? status.step / status.target : NaN;
}

/**
 * Opens the simulation again.
 *
 * @param {boolean} withScout
 */
export function restart(withScout) {
  mayScout = withScout;
  run();
  wake();
}

/** @param {number | null} step */
export const goTo = (step) => update({ step, isPlaying: false });

export function playOrPause() {
  const { status, isPlaying } = state;
  if (!status) return;
  tickedAt = performance.now();
  update({ step: !isPlaying && isAtEnd(status) ? 0 : status.step, isPlaying: !isPlaying });
}

export function currentSpeed() {
  const length = state.status?.length ?? 0;
  return state.speed ?? SPEEDS.slice(1).find((each) => each * DEFAULT_SECONDS >= length) ?? 1e7;
}

/** @param {Move} change */
export function move(change) {
  if (state.picture) moves.push(change);
  wake();
}

/** @param {number} step */
export const png = async (step) => (await worker.call("Drawing", "png", { step })).bytes;

/**
 * The step at which playing stops: the run's length or, if that is unknown or passed, the limit.
 *
 * @param {Status} status
 */
const lastStep = ({ step, length, limit, isScouting }) =>
  isScouting || step > length ? limit : length;

/** @param {Status} status */
const isAtEnd = (status) => status.isOver || status.step === lastStep(status);

/**
 * Opens the simulation, and asks for frames until the scene changes.
 *
 * @param {RustWorker} _
 * @param {() => boolean} isStale
 */
async function simulate(_, isStale) {
  const subject = subjectOf(state);
  const request = { ...query(state.part), styles: state.styles };
  try {
    const { ok } = await worker.call("Starting the simulation", "open", request, inputBytes());
    if (subject !== subjectOf(state)) return;
    update({ viewError: ok && new Refusal(ok) });
    let drawnAt = performance.now();
    do {
      const woken = new Promise((resolve) => (wake = () => resolve(null)));
      const asked = state.step;
      const { ok: status, bitmap } = await askForFrame(performance.now() > drawnAt + JUMP_INTERVAL);
      if (subject !== subjectOf(state)) return bitmap?.close();
      show(status, bitmap);
      if (isCancelled) goTo(status.step);
      isCancelled = false;
      const hasArrived = status.step === status.target;
      if (hasArrived && asked === state.step && !isStale()) settle(status);
      if (state.isPlaying) await tick(status);
      else if (hasArrived && !(status.isScouting && mayScout) && !isStale()) await woken;
      if (hasArrived || bitmap) drawnAt = performance.now();
    } while (!isStale());
  } catch (error) {
    const viewError = /** @type {Error} */ (error);
    if (!isStale())
      update({ viewError, status: null, picture: null, legend: [], isPlaying: false });
  }
}

/** @param {boolean} isPictureDue */
function askForFrame(isPictureDue) {
  const { step, isPlaying, pointer, pose, stage } = state;
  const camera = { ...stage, pose, moves: moves.splice(0) };
  const budget = isPlaying ? BUDGET.playing : BUDGET.jumping;
  const drawsOnTheWay = isPlaying || isPictureDue || camera.moves.length > 0;
  const request = { camera, pointer, step, budget, mayScout, drawsOnTheWay };
  return worker.call("Stepping", "frame", request);
}

/**
 * @param {Status} status
 * @param {ImageBitmap} [bitmap]
 */
function show(status, bitmap) {
  const { pose, picture: layout, legend = state.legend } = status;
  if (bitmap && layout) {
    state.picture?.bitmap.close();
    update({ status, pose, picture: { bitmap, layout }, legend });
  } else if (status.step === state.status?.step) {
    update({ status, pose });
  }
}

/**
 * Limits the wanted step to the run's end, and stops playing there.
 *
 * @param {Status} status
 */
function settle(status) {
  const { step, length, isOver, isCutShort } = status;
  if (state.step === null) return;
  // Someone at the end of a run stays at its end when an edit makes the run longer.
  const isLast = isOver && step === length && step > 0 && !isCutShort;
  update({ step: isLast ? null : step, isPlaying: state.isPlaying && !isAtEnd(status) });
}

/**
 * Waits for the screen's next refresh, and then asks for the steps that have come due.
 *
 * @param {Status} status
 */
async function tick(status) {
  const before = state.step;
  await new Promise(requestAnimationFrame);
  if (!state.isPlaying || state.step !== before || (before ?? 0) < status.step) return;
  // A long gap, as when the tab was hidden, is not made up for.
  const due = owed + (currentSpeed() * Math.min(performance.now() - tickedAt, 250)) / 1000;
  [owed, tickedAt] = [due % 1, performance.now()];
  update({ step: Math.min(status.step + Math.floor(due), lastStep(status)) });
}
