// The input as text, with its size or its fault.

/** @import { Pair, Place } from "./protocol.js" */
import { utf8 } from "./bytes.js";
import { byId, fill, find, grouped, isField, make } from "./dom.js";
import { draftOf } from "./draft.js";
import { Refusal } from "./engine.js";
import { ensureInputFits, MAX_EDITED_LENGTH } from "./limits.js";
import { changed, desk, edit, replace } from "./model.js";
import { complain, messageOf } from "./notices.js";

const box = find("text", HTMLTextAreaElement);

/** Lies under the box, with the same text unseen, to mark a place in it. */
const underlay = byId("underlay");

const isTooLong = () => desk.draft.text.length > MAX_EDITED_LENGTH;

/** @param {string} text */
const linesIn = (text) => text.trimEnd().split("\n").length;

export function setUpEditor() {
  changed.listen((kind) => {
    if (kind === "part" || kind === "style") return;
    const { name, text } = desk.draft;
    byId("input-name").textContent = byId("shortcut-name").textContent = name;
    box.readOnly = isTooLong();
    box.placeholder = isTooLong()
      ? "This input is too long to edit as text. Paste another to replace it."
      : "Paste or type your input, or drop a file on the page.";
    fill(box, isTooLong() ? "" : text);
    underlay.replaceChildren();
    if (kind !== "edit") box.scrollTo(0, 0);
    // On a phone the answers are a screen above the input.
    if (kind === "input") scrollTo(0, 0);
  });

  box.oninput = () => {
    // What is typed over an example is asked what the puzzle asks, as a file would be.
    const fresh = desk.draft.isExample ? draftOf("typed input", "") : {};
    edit({ ...fresh, text: box.value }, box);
  };
  box.onscroll = () => underlay.scrollTo(box.scrollLeft, box.scrollTop);
  document.addEventListener("paste", paste);
}

/**
 * A paste is a new input, unless it is meant for a field or for a part of the visitor's own text.
 *
 * @param {ClipboardEvent} event
 */
function paste(event) {
  const text = event.clipboardData?.getData("text/plain").replaceAll(/\r\n?/g, "\n");
  if (!text || (isField(event.target) && event.target !== box)) return;
  const unselected = box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd);
  const isEdit = event.target === box && desk.draft.isOwn && unselected.trim() !== "";
  // Put at the caret, a second grid would join the first and be answered with it.
  const isWhole = linesIn(text) > 1 && linesIn(text) >= linesIn(box.value);
  if (isEdit && !isWhole && text.length <= MAX_EDITED_LENGTH) return;
  event.preventDefault();
  try {
    ensureInputFits("The pasted text", utf8(text).length);
    replace(draftOf("pasted input", text));
  } catch (error) {
    complain(error);
  }
}

/** @param {Pair | null} size Null for an input that is no grid. */
export function showSize(size) {
  const lines = () => linesIn(desk.draft.text);
  const counted = () => `${grouped(lines())} ${lines() === 1 ? "line" : "lines"}`;
  byId("input-size").textContent = size?.join("×") ?? counted();
  byId("fault").hidden = true;
  box.ariaInvalid = "false";
}

/** @param {unknown} error */
export function showFault(error) {
  // A located message has the line and a caret under its cause, and those must not wrap.
  const place = error instanceof Refusal ? error.place : null;
  const [cause, ...excerpt] = place ? messageOf(error).split("\n") : [messageOf(error)];
  byId("input-size").textContent = "";
  byId("fault").hidden = false;
  byId("fault-cause").textContent = cause;
  const lines = byId("fault-excerpt");
  lines.textContent = excerpt.map((line) => line.slice(4)).join("\n");
  const caret = excerpt.at(-1)?.length ?? 0;
  const longest = Math.max(...excerpt.map((line) => line.length));
  lines.scrollLeft = (lines.scrollWidth * caret) / longest - lines.clientWidth / 2;
  box.ariaInvalid = "true";
  if (place && !isTooLong()) mark(place);
}

/** @param {Place} place */
function mark({ line, column }) {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n");
  const spot = make("mark", {}, characters[column - 1] ?? " ");
  underlay.replaceChildren(before, spot, box.value.slice(before.length), "\n\n");
  // Scrolling under someone who is typing would lose their place.
  if (document.activeElement !== box || desk.past.length === 0) {
    box.scrollTo(spot.offsetLeft - box.clientWidth / 2, spot.offsetTop - box.clientHeight / 2);
  }
  underlay.scrollTo(box.scrollLeft, box.scrollTop);
}
