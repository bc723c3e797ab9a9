// Finding and making elements.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new Error(`#${id} is no ${type.name}`);
}

/** @param {string} id */
export const byId = (id) => find(id, HTMLElement);

/**
 * Children that are strings become text, never markup.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} [properties]
 * @param {(Node | string)[]} children
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * A labelled radio button or checkbox that looks like a button.
 *
 * @param {Partial<HTMLInputElement>} properties
 * @param {(Node | string)[]} label
 */
export function choice({ title = "", ...properties }, ...label) {
  const input = make("input", { type: "radio", ...properties });
  return make("label", { className: "choice", title }, input, ...label);
}

/** @param {import("./protocol.js").Key} key */
export function swatch({ png }) {
  const src = `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
  return make("img", { className: "swatch", alt: "", src });
}

/**
 * Leaves a field alone if it already says that, so that its caret stays put.
 *
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/** @param {EventTarget | null} target */
export const isField = (target) =>
  target instanceof Element && target.matches("textarea, select, input[type=text]");

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en-US");

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);
