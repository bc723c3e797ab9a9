// Keeps the simulation at the step that is wanted: sends cues to its worker, and passes on frames.

/** @import { Activity } from "./notices.js" */
/** @import { Frame, Move, Pair, Pose } from "./protocol.js" */
import { Engine, Refusal } from "./engine.js";
import { changed, desk, inputBytes, query } from "./model.js";
import { begin, messageOf } from "./notices.js";
import { Signal } from "./signal.js";

// The milliseconds that stepping may take between two frames.
const PLAYING_BUDGET = 7;
const TRAVELLING_BUDGET = 25;

/** After this many milliseconds on the way to a step, an old picture would mislead. */
const PATIENCE = 1000;

const engine = new Engine();

/** @type {Signal<{ frame: Frame, bitmap?: ImageBitmap }>} */
export const framed = new Signal();

/**
 * Whether the simulation is open. If not, there may still be a sketch of the input.
 *
 * @type {Signal<{ message: string | null, hasPicture: boolean, canRetry: boolean }>}
 */
export const opened = new Signal();

/** @type {Frame | undefined} */
export let frame;
export let isPlaying = false;

/** @type {number | null} Null is the step that the question is about. */
export let wanted = null;

/** @type {{ stage: Pair, density: number, pointer: Pair | null, pose: Pose | null }} */
const view = { stage: [1, 1], density: 1, pointer: null, pose: null };
/** @type {Move[]} */
let moves = [];
/** Whether the worker's scene is behind the model, and whether it is of another run altogether. */
let [isOutdated, isObsolete] = [true, true];
let [hasFailed, mayScout] = [false, true];
/** @type {{ activity: Activity, pictureDue: number } | undefined} */
let journey;
let [isDue, isRunning] = [false, false];
let [speed, owed, lastTick] = [1, 0, 0];

export function setUpPlayer() {
  changed.listen((kind) => {
    if (kind !== "edit" && kind !== "style") {
      [wanted, isPlaying, isObsolete] = [null, false, true];
      [frame, view.pose, moves] = [undefined, null, []];
    }
    mayScout = true;
    reopen();
  });
}

/** A picture that is one edit behind is still worth showing, so it gets time to finish. */
export function reopen() {
  [isOutdated, hasFailed] = [true, false];
  engine.abandon(isObsolete ? undefined : 500);
  wake();
}

/** @param {number | null} step */
export function goTo(step) {
  [wanted, isPlaying] = [step, false];
  wake();
}

export const goToEnd = () => goTo(frame?.isCutShort ? frame.limit : null);

/** @param {number} steps */
export function stepBy(steps) {
  if (frame) goTo(Math.max(0, (wanted ?? frame.step) + steps));
}

export function playOrPause() {
  if (!frame) return;
  if (isPlaying) return goTo(frame.step);
  const isAtEnd = frame.isOver || frame.step === lastStep(frame);
  wanted = isAtEnd ? 0 : frame.step;
  [isPlaying, owed, lastTick] = [true, 0, performance.now()];
  wake();
}

/** @param {number} stepsPerSecond */
export function setSpeed(stepsPerSecond) {
  speed = stepsPerSecond;
}

/** @param {Move} change */
export function move(change) {
  if (!hasFailed) moves.push(change);
  wake();
}

/** @param {Partial<typeof view>} changes */
export function setView(changes) {
  Object.assign(view, changes);
  wake();
}

export const png = async () => (await engine.call("Drawing", "png", {})).bytes;

/**
 * Where playing stops. From beyond the question's step, it goes on to the limit.
 *
 * @param {Frame} now
 */
const lastStep = ({ step, length, limit, isScouting }) =>
  isScouting || step > length ? limit : length;

/** Only one cue is out at a time, so a slow simulation skips frames and builds up no queue. */
async function wake() {
  isDue = true;
  if (isRunning) return;
  isRunning = true;
  while (isDue && !hasFailed) {
    isDue = false;
    try {
      if (isOutdated) await open();
      if (!isObsolete) await advance();
    } catch (error) {
      // Work that a newer change abandoned has not failed.
      if (!isOutdated) fail(error);
    }
  }
  isRunning = false;
}

async function open() {
  isOutdated = isObsolete = false;
  endJourney();
  const request = { query: query(desk.part), styles: desk.styles };
  const { ok } = await engine.call("Starting the simulation", "open", request, inputBytes());
  if (!isObsolete) opened.send({ message: ok.refusal, hasPicture: true, canRetry: false });
}

async function advance() {
  const step = wanted;
  const isOverdue = journey !== undefined && performance.now() > journey.pictureDue;
  if (journey && isOverdue) journey.pictureDue = Infinity;
  const { ok, bitmap } = await engine.call("Stepping", "frame", {
    ...view,
    step,
    mayScout,
    budget: isPlaying ? PLAYING_BUDGET : TRAVELLING_BUDGET,
    drawsOnTheWay: isPlaying || isOverdue || (journey !== undefined && moves.length > 0),
    moves: moves.splice(0),
  });
  if (isObsolete) return bitmap?.close();
  [frame, view.pose] = [ok, ok.pose];
  const isArrived = frame.step === frame.target;
  if (wanted === step && step !== null && !isOutdated) wanted = frame.target;
  if (wanted === frame.step && (frame.isOver || frame.step === lastStep(frame))) isPlaying = false;
  // The end of a run stays the end, when an edit makes the run longer.
  const isEnd = frame.isOver && frame.step === frame.length && !frame.isCutShort;
  if (wanted === frame.step && isEnd && wanted > 0) wanted = null;
  framed.send({ frame, bitmap });

  if (isArrived || isPlaying) endJourney();
  else continueJourney(frame);
  isDue ||= !isArrived || (frame.isScouting && mayScout) || isPlaying;
  if (isPlaying) await tick(frame);
}

/**
 * Waits for the screen, and then asks for the steps that have come due.
 *
 * @param {Frame} now
 */
async function tick(now) {
  const before = wanted;
  const time = await new Promise(requestAnimationFrame);
  if (!isPlaying || wanted !== before || (wanted ?? 0) < now.step) return;
  owed += speed * Math.min(Math.max(time - lastTick, 0) / 1000, 0.25);
  wanted = Math.min(now.step + Math.floor(owed), lastStep(now));
  [owed, lastTick] = [owed % 1, time];
}

/** @param {Frame} now */
function continueJourney({ step, target, limit }) {
  journey ??= {
    activity: begin("Going to the step", () => goTo(frame?.step ?? 0)),
    pictureDue: performance.now() + PATIENCE,
  };
  if (wanted !== null || target < limit) journey.activity.report(step / target);
}

function endJourney() {
  journey?.activity.end();
  journey = undefined;
}

/** @param {unknown} error */
function fail(error) {
  [hasFailed, mayScout, frame, isPlaying] = [true, false, undefined, false];
  endJourney();
  const canRetry = !(error instanceof Refusal);
  opened.send({ message: messageOf(error), hasPicture: false, canRetry });
}
