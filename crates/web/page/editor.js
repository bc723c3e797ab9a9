// The box with the input's text, and the input's size or its fault.

/** @import { Pair } from "./protocol.js" */
/** @import { State } from "./state.js" */
import { edit, redo, replace, undo } from "./desk.js";
import { byId, fill, find, isField, lineCount, linesOf, make } from "./dom.js";
import { draftOf } from "./draft.js";
import { Refusal } from "./engine.js";
import { MAX_EDITED_LENGTH } from "./limits.js";
import { complain } from "./notices.js";
import { receiveText } from "./sources.js";
import { state, watch } from "./state.js";

export const box = find("text", HTMLTextAreaElement);

/** A text box cannot highlight a character. So this lies under it, with the same text, unseen. */
const underlay = byId("underlay");

/** @type {() => void} What to do at the next `input` event, as `beforeinput` has decided. */
let takeInput = () => edit({ text: box.value });

/** @param {string} text */
const isSeveralLines = (text) => linesOf(text).length > 1;

const isAllSelected = () =>
  !(box.value.slice(0, box.selectionStart) + box.value.slice(box.selectionEnd)).trim();

// A paste replaces the input, except for a single line that is put among the box's other lines.
document.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain");
  if (!text || (isField(event.target) && event.target !== box)) return;
  const isAmongLines = event.target === box && isSeveralLines(box.value) && !isAllSelected();
  if (isAmongLines && !isSeveralLines(text) && text.length <= MAX_EDITED_LENGTH) return;
  event.preventDefault();
  receiveText(text).catch(complain);
});

// Several lines replace the input however they arrive, as from a phone's keyboard. The browser's
// own undo knows nothing of replaced inputs, so the page's is used instead.
box.addEventListener("beforeinput", (event) => {
  const { inputType, data } = event;
  if (data && isSeveralLines(data)) override(event, () => receiveText(data).catch(complain));
  else if (inputType.startsWith("history"))
    override(event, inputType === "historyUndo" ? undo : redo);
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

watch(({ draft }) => [draft], showText);
watch(({ draft }) => [draft.id], showBeginning);
watch(({ draft, size, fault }) => [draft.text, size, fault], showSize);
watch(({ fault }) => [fault], showFault);

/** @param {State} state */
function showText({ draft: { name, text } }) {
  byId("input-name").textContent = byId("answers-for").textContent = name;
  box.readOnly = text.length > MAX_EDITED_LENGTH;
  fill(box, box.readOnly ? "" : text);
  underlay.replaceChildren();
}

/** @param {State} state */
function showBeginning({ draft }) {
  box.scrollTo(0, 0);
  // On a phone the answers are a screen above the input. Typing must not scroll up to them.
  if (draft.origin !== "edited") scrollTo(0, 0);
}

/** @param {State} state */
function showSize({ draft, size, fault }) {
  byId("input-size").textContent = fault ? "" : (size?.join("×") ?? lineCount(linesOf(draft.text)));
}

/** @param {State} state */
function showFault({ fault }) {
  byId("fault").hidden = !fault;
  box.setAttribute("aria-invalid", String(fault !== undefined));
  if (!fault) return;
  // A message with a position quotes the line, with a caret under the cause. Those must not wrap.
  const position = fault instanceof Refusal && fault.position;
  const [cause, ...excerpt] = position ? fault.message.split("\n") : [fault.message];
  byId("fault-cause").textContent = cause;
  const lines = byId("fault-excerpt");
  lines.textContent = excerpt.map((line) => line.slice(4)).join("\n");
  const caret = excerpt.at(-1)?.length ?? 0;
  const longest = Math.max(...excerpt.map((line) => line.length));
  lines.scrollLeft = (lines.scrollWidth * caret) / longest - lines.clientWidth / 2;
  if (position && !box.readOnly) mark(position);
}

/** @param {Pair} position */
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
