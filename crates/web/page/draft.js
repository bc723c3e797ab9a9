// An input, and what is asked of it.

/** @import { Day } from "./protocol.js" */

/**
 * @typedef {object} Draft
 * @property {string} name
 * @property {string} text
 * @property {import("./bytes.js").Bytes} [file] The bytes behind the text, until it is edited.
 * @property {string[]} steps For each part, as typed. Blank is the part's own count.
 * @property {Record<string, string>} settings
 * @property {boolean} isOwn Whether it is the visitor's work, which must not be lost.
 * @property {boolean} isExample Whether its steps and settings began as an example's.
 */

/**
 * @param {string} name
 * @param {string} text
 * @returns {Draft}
 */
export function draftOf(name, text) {
  return { name, text, steps: [], settings: {}, isOwn: true, isExample: false };
}

/**
 * @param {Day} day
 * @param {number} index
 * @returns {Draft}
 */
export function exampleOf({ examples }, index) {
  const name = examples.length > 1 ? `example ${index + 1}` : "example";
  return { ...examples[index], name, isOwn: false, isExample: true };
}

/**
 * Takes a draft from storage or a link, where anything may have happened to it.
 *
 * @param {any} value
 * @returns {Draft}
 */
export function checked({ name, text, steps, settings, isOwn, isExample }) {
  const texts = [name, text, ...steps, ...Object.values(settings)];
  if (texts.some((each) => typeof each !== "string")) throw new TypeError("not a draft");
  const flags = { isOwn: Boolean(isOwn), isExample: Boolean(isExample) };
  return { name, text, steps: [...steps], settings: { ...settings }, ...flags };
}

/**
 * What `JSON.stringify` should write of it.
 *
 * @param {Draft} draft
 */
export const portable = (draft) => ({ ...draft, file: undefined });
