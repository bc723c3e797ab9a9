// Moves inputs from the first storage format into `store.js`.
//
// That format had the last day's name under `grid-puzzles`, and `{ draft, earlier }` under
// `grid-puzzles/DAY`. Both were in `localStorage`, and each tab had a copy in `sessionStorage`.

import { parseDraft } from "./draft.js";
import { add, tryStorage } from "./store.js";
import { days } from "./workers.js";

export function migrate() {
  for (const { name } of days) {
    tryStorage(() => move(localStorage, name));
    tryStorage(() => move(sessionStorage, name));
  }
}

/**
 * @param {Storage} storage
 * @param {string} day
 */
function move(storage, day) {
  const key = `grid-puzzles/${day}`;
  const json = storage.getItem(key);
  if (!json) return;
  const { draft, earlier } = JSON.parse(json);
  // The format had no times. Negative ones keep its order, with the last day's input as the newest.
  const newest = storage.getItem("grid-puzzles") === day ? -1 : -2;
  const drafts = [draft, ...earlier].map((old, index) =>
    parseDraft({ ...old, origin: originOf(old), time: newest - index }),
  );

  // There may be no room for both formats at once.
  storage.removeItem(key);
  for (const each of drafts) {
    if (!add(day, each)) {
      storage.setItem(key, json);
      return;
    }
  }
}

/** @param {{ isOwn: boolean, isExample: boolean }} old */
function originOf({ isOwn, isExample }) {
  if (isOwn) return "given";
  return isExample ? "example" : "generated";
}
