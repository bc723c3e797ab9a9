// Keeps the state's size, fault and results up to date with the input.

/** @import { Engine } from "./engine.js" */
import { inputBytes, openDay, parts, query, redirect, replace } from "./desk.js";
import { capitalised, linkButton } from "./dom.js";
import { days, Refusal, restartable } from "./engine.js";
import { tell } from "./notices.js";
import { state, update, watch } from "./state.js";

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
 * @param {Engine} engine
 * @param {import("./protocol.js").Day} day
 */
const read = (engine, day) =>
  engine.attempt("Reading", "read", { day: day.name, name: state.draft.name }, inputBytes());

const solve = restartable(async (engine, isStale) => {
  const { ok: size, error: fault } = await read(engine, state.day);
  if (fault instanceof Refusal && state.displaced) await findItsDay(engine, isStale);
  if (isStale()) return;
  update({ size, fault });
  for (const part of parts().filter((each) => !resultOf(each))) {
    const { ok: answer, error } = fault
      ? { error: fault }
      : await engine.attempt(`Solving part ${part}`, "solve", query(part), inputBytes());
    if (isStale()) return;
    const result = { text: state.draft.text, query: JSON.stringify(query(part)), answer, error };
    update({ results: Object.assign([...state.results], { [part - 1]: result }) });
  }
});

watch(({ day, draft }) => [day, draft], solve);

/** Solves again the parts that failed or were cancelled. */
export function solveAgain() {
  update({ results: state.results.map((it) => (it.error ? { ...it, query: "" } : it)) });
  solve();
}

/**
 * Takes a paste or a file that this day refused to another day, if exactly one reads it as a grid.
 * A day without a grid does not count, since many of those accept any text.
 *
 * @param {Engine} engine
 * @param {() => boolean} isStale
 */
async function findItsDay(engine, isStale) {
  const { day, draft, displaced } = state;
  const readers = [];
  for (const other of days.filter((each) => each !== day)) {
    if ((await read(engine, other)).ok) readers.push(other);
  }
  if (!displaced || isStale() || readers.length !== 1) return;
  redirect(readers[0], displaced);
  const [from, to] = [day, readers[0]].map(({ name }) => capitalised(name));
  const back = linkButton(`Open it in ${from} anyway`, () => {
    openDay(day);
    replace(draft);
  });
  tell("good", `${from} cannot read this input and ${to} can, so it is open in ${to}. `, back);
}
