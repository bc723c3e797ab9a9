// A draft is an input, with the step counts and settings that it is to be solved with.

/** @import { Day } from "./protocol.js" */

/**
 * @typedef {object} Draft
 * @property {number} id Edits keep it, and a new input gets another.
 * @property {"given" | "edited" | "example" | "generated" | "shared"} origin A given input was
 *   pasted or opened, and an edited one was typed or painted. Those two are the visitor's own.
 * @property {string} name
 * @property {string} text
 * @property {import("./bytes.js").Bytes} [file] The file's exact bytes, until the text is edited.
 * @property {string[]} steps For each part, as typed. Blank means the part's own count.
 * @property {Record<string, string>} settings
 * @property {number} [time] When the text was given or last edited, as `Date.now` counts.
 * @property {number} [usedAt] When the visitor last chose it or changed anything about it. The
 *   example that a day opens with has no such time.
 */

const MAX_INPUT_BYTES = 8 * 2 ** 20;

/**
 * @param {Draft["origin"]} origin
 * @param {string} name
 * @param {string} text
 * @returns {Draft}
 */
export function draftOf(origin, name, text) {
  return { id: Math.random(), origin, name, text, steps: [], settings: {} };
}

/**
 * @param {Day} day
 * @param {number} index
 * @returns {Draft}
 */
export function exampleOf({ examples }, index) {
  const name = examples.length > 1 ? `example ${index + 1}` : "example";
  const { text, steps, settings } = examples[index];
  return { ...draftOf("example", name, text), steps, settings };
}

/**
 * Whether the text is one of the day's examples. People also paste those, from the statement.
 *
 * @param {Draft} draft
 * @param {Day} day
 */
export function isExample(draft, day) {
  if (draft.origin === "example") return true;
  if (isBlank(draft)) return false;
  return day.examples.some((example) => example.text.trim() === draft.text.trim());
}

/** @param {Draft} draft */
export const isBlank = (draft) => draft.text.trim() === "";

/**
 * Makes a draft of JSON from storage or a link, or throws if that has the wrong shape.
 *
 * @param {any} json
 * @returns {Draft}
 */
export function parseDraft({ origin, name, text, steps, settings, time, usedAt = time }) {
  const texts = [origin, name, text, ...steps, ...Object.values(settings)];
  if (texts.some((each) => typeof each !== "string")) throw new TypeError("not a draft");
  const draft = draftOf(origin, name, text);
  return { ...draft, steps: [...steps], settings: { ...settings }, time, usedAt };
}

/**
 * Like `parseDraft`, for a draft together with the part, styles and step at which it is shown.
 *
 * @param {any} json
 * @returns {Pick<import("./state.js").DayState, "draft" | "part" | "styles" | "step">}
 */
export function parseView(json) {
  const { part, styles, step = null } = json;
  const isPart = Number.isSafeInteger(part) && part >= 1;
  const isStep = step === null || (Number.isSafeInteger(step) && step >= 0);
  if (!isPart || !isStep) throw new TypeError("not a part and a step");
  return { draft: parseDraft(json), part, styles: Array.from(styles, String), step };
}

/**
 * @param {string} name What the message calls the input.
 * @param {number} bytes
 */
export function ensureInputFits(name, bytes) {
  if (bytes > MAX_INPUT_BYTES) {
    throw new Error(`${name} passes the page's limit of 8 MiB. The command line reads more.`);
  }
}
