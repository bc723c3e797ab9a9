// Keeps the state's picture and status at the wanted step, by asking a worker for frames.
//
// Only one request is out at a time, so a slow simulation skips pictures and builds up no queue.
// The status changes only together with the picture, so every control shows the picture's step.

/** @import { Move, Status } from "./protocol.js" */
/** @import { State } from "./state.js" */
import { inputBytes, query } from "./question.js";
import { state, update, watch } from "./state.js";
import { refusalOf, restartable, RustWorker } from "./workers.js";

/** In steps a second. */
export const SPEEDS = [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 1e7];

/** The default speed plays a run within this many seconds. */
const DEFAULT_SECONDS = 20;

/** How many milliseconds one request may spend on stepping. */
const BUDGET = { playing: 7, jumping: 25 };

/** A long jump draws a picture this often, in milliseconds. */
const JUMP_INTERVAL = 500;

/** A gap of more milliseconds than this, as when the tab was hidden, is not made up for. */
const LONGEST_TICK = 250;

/** While painting, a picture that is one edit behind gets this many milliseconds to finish. */
const GRACE = 500;

const worker = new RustWorker();

/** @type {Move[]} The camera's moves since the last frame. */
const moves = [];

/** Wakes the loop in `simulate`, which sleeps while the picture is up to date. */
let wake = () => {};

/** Whether the worker may run ahead to find the run's length. Off after a crash. */
let mayScout = true;

/** Set by Cancel. The jump then ends where the worker is, since going back takes a replay. */
let isCancelled = false;

/** When playing last asked for steps. */
let tickedAt = 0;

/** The fraction of a step that was left over then. */
let owed = 0;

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
watch(["step", "isPlaying", "pointer", "stage", "heldPose"], () => wake());

// Painting holds the camera only on the picture of the input.
watch(["step", "isPlaying"], ({ step, isPlaying, heldPose }) => {
  if (heldPose && (step !== 0 || isPlaying)) update({ heldPose: null });
});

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
  const startsOver = !isPlaying && isAtEnd(status);
  update({ step: startsOver ? 0 : status.step, isPlaying: !isPlaying });
}

export function cancelJump() {
  isCancelled = true;
}

export function currentSpeed() {
  if (state.speed !== null) return state.speed;
  const length = state.status?.length ?? 0;
  // The slowest speed is only for those who ask for it.
  const fastEnough = SPEEDS.slice(1).find((speed) => speed * DEFAULT_SECONDS >= length);
  return fastEnough ?? Math.max(...SPEEDS);
}

/** @param {Move} change */
export function move(change) {
  if (!state.picture) return;
  moves.push(change);
  if (state.heldPose) update({ heldPose: null });
  wake();
}

/** @param {number} step */
export async function png(step) {
  const { bytes } = await worker.call("Drawing", "png", { step });
  return bytes;
}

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
 * @param {() => boolean} isStale
 */
async function simulate(isStale) {
  const subject = subjectOf(state);
  const request = { ...query(state.part), styles: state.styles };
  try {
    const opened = await worker.call("Starting the simulation", "open", request, inputBytes());
    if (subject !== subjectOf(state)) return;
    update({ viewError: opened.ok ? refusalOf(opened.ok) : null });
    await showFrames(subject, isStale);
  } catch (error) {
    if (isStale()) return;
    const viewError = /** @type {Error} */ (error);
    update({ viewError, status: null, picture: null, legend: [], isPlaying: false });
  }
}

/**
 * Shows at least one frame, even of a stale scene, so that the picture keeps up with a brush.
 *
 * @param {string} subject
 * @param {() => boolean} isStale
 */
async function showFrames(subject, isStale) {
  let drawnAt = performance.now();
  do {
    // This is made first, so that a change that comes while the worker is busy is not missed.
    const woken = new Promise((resolve) => {
      wake = () => resolve(null);
    });
    const askedStep = state.step;
    const isPictureDue = performance.now() > drawnAt + JUMP_INTERVAL;
    const { ok: status, bitmap } = await askForFrame(isPictureDue);
    if (subject !== subjectOf(state)) {
      bitmap?.close();
      return;
    }
    show(status, bitmap);
    if (isCancelled) goTo(status.step);
    isCancelled = false;

    const hasArrived = status.step === status.target;
    if (hasArrived && askedStep === state.step && !isStale()) settle(status);
    const isIdle = hasArrived && !(status.isScouting && mayScout);
    if (state.isPlaying) await tick(status);
    else if (isIdle && !isStale()) await woken;
    if (hasArrived || bitmap) drawnAt = performance.now();
  } while (!isStale());
}

/** @param {boolean} isPictureDue */
function askForFrame(isPictureDue) {
  const { step, isPlaying, pointer, pose, heldPose, stage } = state;
  const isHeld = heldPose !== null;
  const camera = { ...stage, pose: heldPose ?? pose, isHeld, moves: moves.splice(0) };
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
  const wanted = state.step;
  await new Promise(requestAnimationFrame);
  const wasInterrupted = !state.isPlaying || state.step !== wanted;
  const isGoingBack = (wanted ?? 0) < status.step;
  if (wasInterrupted || isGoingBack) return;

  const now = performance.now();
  const seconds = Math.min(now - tickedAt, LONGEST_TICK) / 1000;
  const due = owed + currentSpeed() * seconds;
  owed = due % 1;
  tickedAt = now;
  update({ step: Math.min(status.step + Math.floor(due), lastStep(status)) });
}
