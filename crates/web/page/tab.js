// What this tab shows for each day. It is kept in `sessionStorage`, so that it outlasts a reload.

/** @import { Day } from "./protocol.js" */
/** @import { DayState } from "./state.js" */
import { exampleOf, isBlank, parseView } from "./draft.js";
import { storableDraft } from "./question.js";
import { newDayState, state } from "./state.js";
import { inputsOf, tryStorage } from "./store.js";
import { days } from "./workers.js";

/** The open day's name is under this key, and each day's view under `TAB/DAY`. */
const TAB = "grid-puzzles:2";

// A phone may discard a hidden tab without a `pagehide`.
addEventListener("pagehide", saveDay);
document.addEventListener("visibilitychange", saveDay);

export function saveDay() {
  const { day, part, styles, step } = state;
  const key = `${TAB}/${day.name}`;
  const view = { ...storableDraft(state), file: undefined, part, styles, step };
  tryStorage(() => {
    // If the new view does not fit, the old one must not come back.
    sessionStorage.removeItem(key);
    sessionStorage.setItem(TAB, day.name);
    sessionStorage.setItem(key, JSON.stringify(view));
  });
}

/**
 * What this tab showed for `day` before a reload, or else the day's last input or its example.
 *
 * @param {Day} day
 * @returns {DayState}
 */
export function loadDay(day) {
  const view = tryStorage(() => parseView(JSON.parse(sessionStorage[`${TAB}/${day.name}`])));
  // An empty box, or an example that nobody chose, gives way to a stored input.
  const wasChosen = view && view.draft.usedAt !== undefined && !isBlank(view.draft);
  const draft = wasChosen ? view.draft : (inputsOf(day.name)[0] ?? exampleOf(day, 0));
  const fresh = newDayState(day, draft);
  if (view?.draft.text !== draft.text || view.part > day.parts.length) return fresh;
  return { ...fresh, part: view.part, styles: view.styles, step: view.step };
}

/** The day that this tab had open before a reload, or else the one whose input was used last. */
export function lastDay() {
  const name = tryStorage(() => sessionStorage.getItem(TAB));
  const beforeReload = days.find((day) => day.name === name);
  if (beforeReload) return beforeReload;
  const times = days.map((day) => inputsOf(day.name)[0]?.usedAt ?? -Infinity);
  return days[times.indexOf(Math.max(...times))];
}
