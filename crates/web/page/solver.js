// Keeps the state's `size`, `inputError` and `results` up to date with the input.

import { setGivenUp } from "./actions.js";
import { Refusal } from "./errors.js";
import { changedSteps, inputBytes, parts, query, resultOf } from "./question.js";
import { state, update, watch } from "./state.js";
import { restartable, RustWorker } from "./workers.js";

/** After a change, work on the old input gets this many milliseconds to finish. */
const GRACE = 40;

const worker = new RustWorker();
const start = restartable(solve, worker, GRACE);

watch(["day", "draft"], start);

/**
 * Solves only the parts that have no result, so one that was cancelled stays cancelled while the
 * other part is changed.
 *
 * @param {() => boolean} isStale
 */
async function solve(isStale) {
  const request = { day: state.day.name, name: state.draft.name };
  const read = await worker.attempt("Reading", "read", request, inputBytes());
  if (isStale()) return;
  update({ size: read.ok, inputError: read.error });

  for (const part of parts()) {
    if (resultOf(part)) continue;
    if (read.error) {
      record(part, { error: read.error });
      continue;
    }
    const solved = await worker.attempt(`Solving part ${part}`, "solve", query(part), inputBytes());
    if (isStale()) return;
    record(part, { answer: solved.ok, error: solved.error });
    const wasStopped = solved.error && !(solved.error instanceof Refusal);
    if (wasStopped && changedSteps(part)) setGivenUp([...state.givenUp, part]);
  }
}

/**
 * @param {number} part
 * @param {Pick<import("./state.js").Result, "answer" | "error">} outcome
 */
function record(part, outcome) {
  const results = new Map(state.results);
  results.set(part, { text: state.draft.text, query: JSON.stringify(query(part)), ...outcome });
  update({ results });
}

/**
 * Solves again a part that crashed or was cancelled.
 *
 * @param {number} part
 */
export function solveAgain(part) {
  const results = new Map(state.results);
  results.delete(part);
  update({ results });
  if (state.givenUp.includes(part)) setGivenUp(state.givenUp.filter((each) => each !== part));
  start();
}
