// The box with the input's text: typing, pasting and dropping. Also the input's size or its error.

/** @import { Pair } from "./protocol.js" */
import { edit, redo, replace, undo } from "./actions.js";
import { byId, fill, find, isField, lineCount, linesOf, make } from "./dom.js";
import { draftOf } from "./draft.js";
import { showError } from "./notices.js";
import { receiveFile, receiveText } from "./sources.js";
import { state, watch } from "./state.js";
import { Refusal } from "./workers.js";

/** A text box with more characters than this stalls the page. */
const MAX_EDITED_LENGTH = 200_000;

export const box = find("text", HTMLTextAreaElement);

/** A text box cannot highlight a character. So this lies under it, with transparent text. */
const underlay = byId("underlay");

/** @type {() => void} What to do at the next `input` event, as `beforeinput` has decided. */
let takeInput = () => edit({ text: box.value });

/** @param {string} text */
const isSeveralLines = (text) => linesOf(text).length > 1;

const isAllSelected = () =>
  !(box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim();

/**
 * A paste or a drop replaces the input. The exception is one line that goes into a field, or among
 * the box's other lines, which is left to the browser.
 *
 * @param {Event} event
 * @param {DataTransfer | null} transfer
 */
function receiveTransfer(event, transfer) {
  const [file, text = ""] = [transfer?.files[0], transfer?.getData("text/plain")];
  // An office program offers copied text as an image too.
  const isFile = file && !(text && file.type.startsWith("image/"));
  const isOneLine = !isSeveralLines(text) && text.length <= MAX_EDITED_LENGTH;
  const isAmongLines = isSeveralLines(box.value) && !isAllSelected();
  const takesOneLine = event.target === box ? isAmongLines : isField(event.target);
  if (!isFile && (!text.trim() || (isOneLine && takesOneLine))) return;
  event.preventDefault();
  (isFile ? receiveFile(file) : receiveText(text)).catch(showError);
}

document.addEventListener("paste", (event) => receiveTransfer(event, event.clipboardData));
document.ondrop = (event) => {
  document.body.classList.remove("is-drop-target");
  receiveTransfer(event, event.dataTransfer);
};
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.toggle("is-drop-target", event.dataTransfer?.types.includes("Files"));
};
document.ondragleave = () => document.body.classList.remove("is-drop-target");
// Otherwise a slip of the mouse on selected text or on a swatch would drop that as the new input.
document.ondragstart = (event) => event.preventDefault();

// Several lines replace the input however they arrive, as from a phone's keyboard. The browser's
// own undo knows nothing of replaced inputs, so the page's is used instead.
box.addEventListener("beforeinput", (event) => {
  const { inputType, data } = event;
  if (data && isSeveralLines(data)) override(event, () => receiveText(data).catch(showError));
  else if (inputType === "historyUndo") override(event, undo);
  else if (inputType === "historyRedo") override(event, redo);
  else if (isAllSelected()) takeInput = () => replace(draftOf("edited", "typed input", box.value));
  else takeInput = () => edit({ text: box.value }, inputType);
});

/**
 * Does `action` in place of the browser's edit. An input method's edit cannot be prevented, but
 * `input` then puts the text back.
 *
 * @param {InputEvent} event
 * @param {() => void} action
 */
function override(event, action) {
  event.preventDefault();
  takeInput = () => {};
  action();
}

box.oninput = () => {
  takeInput();
  showText(state);
};
box.onscroll = () => underlay.scrollTo(box.scrollLeft, box.scrollTop);

watch(["draft"], showText);

/** @param {import("./state.js").State} state */
function showText({ draft: { name, text } }) {
  byId("input-name").textContent = byId("answers-for").textContent = name;
  box.readOnly = text.length > MAX_EDITED_LENGTH;
  fill(box, box.readOnly ? "" : text);
  underlay.replaceChildren();
}

// Show the beginning of a new input.
watch([({ draft }) => draft.id], ({ draft }) => {
  box.scrollTo(0, 0);
  // On a phone the answers are a screen above the input. Typing must not scroll up to them.
  if (draft.origin !== "edited") scrollTo(0, 0);
});

watch(["draft", "size", "inputError"], ({ draft, size, inputError }) => {
  byId("input-size").textContent = inputError
    ? ""
    : (size?.join("×") ?? lineCount(linesOf(draft.text)));
});

watch(["inputError"], ({ inputError }) => {
  byId("fault").hidden = !inputError;
  box.setAttribute("aria-invalid", String(inputError !== undefined));
  if (!inputError) return;
  // A message with a position quotes the line, with a caret under the cause. Those must not wrap.
  const position = inputError instanceof Refusal && inputError.position;
  const [cause, ...excerpt] = position ? inputError.message.split("\n") : [inputError.message];
  byId("fault-cause").textContent = cause;
  const lines = byId("fault-excerpt");
  lines.textContent = excerpt.map((line) => line.slice(4)).join("\n");
  const caret = excerpt.at(-1)?.length ?? 0;
  const longest = Math.max(...excerpt.map((line) => line.length));
  lines.scrollLeft = (lines.scrollWidth * caret) / longest - lines.clientWidth / 2;
  if (position && !box.readOnly) mark(position);
});

/** @param {Pair} position The line and the column to highlight, each counted from 1. */
function mark([line, column]) {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const before = [...lines.slice(0, line - 1), characters.slice(0, column - 1).join("")].join("\n");
  const spot = make("mark", {}, characters[column - 1] ?? " ");
  underlay.replaceChildren(before, spot, box.value.slice(before.length), "\n\n");
  // Scrolling under someone who is typing would lose their place.
  if (document.activeElement !== box || state.draft.origin !== "edited") {
    box.scrollTo(spot.offsetLeft - box.clientWidth / 2, spot.offsetTop - box.clientHeight / 2);
  }
  underlay.scrollTo(box.scrollLeft, box.scrollTop);
}
