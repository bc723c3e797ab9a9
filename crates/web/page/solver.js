// Keeps the state's `size`, `inputError` and `results` up to date with the input.

/** @import { RustWorker } from "./workers.js" */
import { inputBytes, openDay, parts, query, redirect, replace } from "./actions.js";
import { capitalised, linkButton } from "./dom.js";
import { notify } from "./notices.js";
import { state, update, watch } from "./state.js";
import { days, Refusal, restartable } from "./workers.js";

/**
 * A part's result, if it is for the present input and question. A part is solved only when it has
 * none, so one that was cancelled stays cancelled while the other part is changed.
 *
 * @param {number} part
 */
export function resultOf(part) {
  const result = state.results[part - 1];
  const isForInput = result?.text === state.draft.text;
  return isForInput && result.query === JSON.stringify(query(part)) ? result : undefined;
}

/**
 * @param {RustWorker} worker
 * @param {import("./protocol.js").Day} day
 */
const read = (worker, day) =>
  worker.attempt("Reading", "read", { day: day.name, name: state.draft.name }, inputBytes());

const solve = restartable(async (worker, isStale) => {
  const { ok: size, error: inputError } = await read(worker, state.day);
  if (inputError instanceof Refusal && state.beforePaste) await findItsDay(worker, isStale);
  if (isStale()) return;
  update({ size, inputError });
  for (const part of parts().filter((each) => !resultOf(each))) {
    const { ok: answer, error } = inputError
      ? { error: inputError }
      : await worker.attempt(`Solving part ${part}`, "solve", query(part), inputBytes());
    if (isStale()) return;
    const result = { text: state.draft.text, query: JSON.stringify(query(part)), answer, error };
    update({ results: Object.assign([...state.results], { [part - 1]: result }) });
  }
});

watch(["day", "draft"], solve);

/** Solves again the parts that failed or were cancelled. */
export function solveAgain() {
  update({ results: state.results.map((it) => (it.error ? { ...it, query: "" } : it)) });
  solve();
}

/**
 * Takes a paste or a file that this day refused to another day, if exactly one reads it as a grid.
 * A day without a grid does not count, since many of those accept any text.
 *
 * @param {RustWorker} worker
 * @param {() => boolean} isStale
 */
async function findItsDay(worker, isStale) {
  const { day, draft, beforePaste } = state;
  const readers = [];
  for (const other of days.filter((each) => each !== day)) {
    if ((await read(worker, other)).ok) readers.push(other);
  }
  if (!beforePaste || isStale() || readers.length !== 1) return;
  redirect(readers[0], beforePaste);
  const [from, to] = [day, readers[0]].map(({ name }) => capitalised(name));
  const back = linkButton(`Open it in ${from} anyway`, () => {
    openDay(day);
    replace(draft);
  });
  notify("good", `${from} cannot read this input and ${to} can, so it is open in ${to}. `, back);
}
