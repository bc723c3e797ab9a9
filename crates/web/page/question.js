// What the state asks of the open day, and how that differs from what the puzzle asks.

/** @import { Draft } from "./draft.js" */
/** @import { Query } from "./protocol.js" */
/** @import { State } from "./state.js" */
import { utf8 } from "./bytes.js";
import { state } from "./state.js";

export const parts = () => state.day.parts.map((_, index) => index + 1);

export const inputBytes = () => state.draft.file ?? utf8(state.draft.text);

/**
 * What to ask the day about a part. It has only the settings that the part uses.
 *
 * @param {number} part
 * @returns {Query}
 */
export function query(part, draft = state.draft) {
  const { day } = state;
  /** @type {Record<string, string>} */
  const settings = {};
  for (const setting of day.settings) {
    const value = draft.settings[setting.name];
    const isUsed = setting.part === null || setting.part === part;
    if (value && isUsed) settings[setting.name] = value;
  }
  const hasSteps = day.parts[part - 1].steps !== null;
  const steps = hasSteps ? (draft.steps[part - 1] ?? "") : "";
  return { day: day.name, name: draft.name, part, steps, settings };
}

/**
 * A part's result, if it is for the present input and question.
 *
 * @param {number} part
 */
export function resultOf(part) {
  const result = state.results.get(part);
  if (result?.text !== state.draft.text) return undefined;
  return result.query === JSON.stringify(query(part)) ? result : undefined;
}

/**
 * The step count that is asked of a part, or undefined if it is the puzzle's own.
 *
 * @param {number} part
 */
export function changedSteps(part, draft = state.draft) {
  // The answer has the count in a standard form, which shows that 1e4 is the puzzle's 10,000.
  const answered = draft === state.draft ? resultOf(part)?.answer?.steps : undefined;
  const steps = answered ?? query(part, draft).steps.trim();
  const isOwn = steps === "" || steps === state.day.parts[part - 1].steps;
  return isOwn ? undefined : steps;
}

/** @param {string} count */
export const stepsInWords = (count) => (count === "1" ? "1 step" : `${count} steps`);

/**
 * The options that are changed for a part, in words: `70 steps`, `entry 3,0,down`.
 *
 * @param {number} part
 */
export function changedOptions(part, draft = state.draft) {
  const changes = [];
  const steps = changedSteps(part, draft);
  if (steps) changes.push(stepsInWords(steps));
  for (const [name, value] of Object.entries(query(part, draft).settings)) {
    changes.push(`${name} ${value}`);
  }
  return changes;
}

/**
 * The draft as it is stored. A step count that was given up is left out, or else it would start
 * again in every new tab.
 *
 * @param {Pick<State, "draft" | "givenUp">} state
 * @returns {Draft}
 */
export function storableDraft({ draft, givenUp }) {
  const steps = draft.steps.map((count, index) => (givenUp.includes(index + 1) ? "" : count));
  return { ...draft, steps };
}
