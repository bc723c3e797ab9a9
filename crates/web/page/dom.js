// Finding and making elements, and formatting their text.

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
 * Copies a `<template>`, with each `$name` in its text and attributes replaced by `values[name]`.
 * Gives a function that finds the copy's first element with a given tag.
 *
 * @param {string} id
 * @param {Record<string, string | number>} values
 */
export function fromTemplate(id, values) {
  const template = find(id, HTMLTemplateElement);
  const root = document.importNode(template.content.children[0], true);
  for (const element of [root, ...root.querySelectorAll("*")]) {
    for (const node of [...element.attributes, ...element.childNodes]) {
      if (!node.nodeValue) continue;
      node.nodeValue = node.nodeValue.replaceAll(/\$(\w+)/g, (_, name) => String(values[name]));
    }
  }
  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag) => HTMLElementTagNameMap[Tag]} */
  return (tag) => /** @type {any} */ (root.matches(tag) ? root : root.querySelector(tag));
}

/**
 * A radio button that looks like a tab.
 *
 * @param {string} name The name of its group.
 * @param {Node | string} face
 * @param {() => void} onchange
 * @param {string} [title] What to call it, if its face is a picture.
 */
export function choice(name, face, onchange, title = "") {
  const input = make("input", { type: "radio", name, title, onchange });
  if (title) input.setAttribute("aria-label", title);
  return make("label", { className: "choice" }, input, make("span", {}, face));
}

/**
 * @param {string} text
 * @param {() => void} onclick
 */
export const linkButton = (text, onclick) => make("button", { className: "link", onclick }, text);

/** @param {import("./protocol.js").Key} key */
export function swatch({ png }) {
  const src = `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
  return make("img", { className: "swatch", alt: "", src });
}

/**
 * Sets a field's value only if it differs, because setting it moves the caret.
 *
 * @param {{ value: string }} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/**
 * Makes a double-click on any button in `area` count as one click.
 *
 * @param {HTMLElement} area
 */
export function ignoreDoubleClicks(area) {
  /** @param {MouseEvent} event */
  const dropRepeat = (event) => {
    const isOnButton = event.target instanceof Element && event.target.closest("button");
    if (event.detail < 2 || !isOnButton) return;
    event.preventDefault();
    event.stopPropagation();
  };
  area.addEventListener("click", dropRepeat, { capture: true });
}

/** @param {EventTarget | null} target */
export const isField = (target) =>
  target instanceof Element && target.matches("textarea, input[type=text]");

/** @param {number} count */
export const grouped = (count) => count.toLocaleString("en-US");

/** @param {string} word */
export const capitalised = (word) => word.charAt(0).toUpperCase() + word.slice(1);

/** @param {string} text */
export const linesOf = (text) => text.trim().split(/\r\n?|\n/);

/** @param {string} text */
export const isSeveralLines = (text) => linesOf(text).length > 1;

/** @param {string[]} lines */
export const lineCount = ({ length }) => (length === 1 ? "1 line" : `${grouped(length)} lines`);
