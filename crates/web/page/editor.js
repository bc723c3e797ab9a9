// The box with the input's text, and typing in it.

import { redo, replace, setText, undo } from "./actions.js";
import { byId, fill, find, isSeveralLines, lineCount, linesOf } from "./dom.js";
import { draftOf } from "./draft.js";
import { showError } from "./notices.js";
import { receiveText } from "./sources.js";
import { state, watch } from "./state.js";

/** A text box with more characters than this stalls the page. */
export const MAX_EDITED_LENGTH = 200_000;

export const box = find("text", HTMLTextAreaElement);

/**
 * What the box's next change means. Only `beforeinput` can tell, as it still sees the selection.
 *
 * @type {"edit" | "new input" | "nothing"}
 */
let nextChange = "edit";

/**
 * Whether an input method has put provisional text in the box. It selects that text to replace it
 * at each key, which does not start a new input as a selection of the visitor's would.
 */
let isComposing = false;

export function isAllSelected() {
  const before = box.value.slice(0, box.selectionStart);
  const after = box.value.slice(box.selectionEnd);
  return before.trim() === "" && after.trim() === "";
}

box.addEventListener("beforeinput", (event) => {
  const action = actionInPlaceOf(event);
  if (action) {
    // An input method's edit cannot be prevented, but `input` then puts the text back.
    event.preventDefault();
    nextChange = "nothing";
    action();
  } else {
    nextChange = isAllSelected() && !isComposing ? "new input" : "edit";
  }
});

box.addEventListener("input", (event) => {
  const typed = event instanceof InputEvent ? event : undefined;
  isComposing = typed?.isComposing ?? false;
  if (nextChange === "new input") replace(draftOf("edited", "typed input", box.value));
  if (nextChange === "edit") setText(box.value, typed?.inputType);
  showText();
});

box.addEventListener("compositionend", () => {
  isComposing = false;
});

/**
 * Several lines replace the input however they arrive, as from a phone's keyboard. The browser's
 * own undo knows nothing of replaced inputs, so the page's is used instead.
 *
 * @param {InputEvent} event
 */
function actionInPlaceOf({ inputType, data }) {
  if (data && isSeveralLines(data)) return () => receiveText(data).catch(showError);
  if (inputType === "historyUndo") return undo;
  if (inputType === "historyRedo") return redo;
  return undefined;
}

watch(["draft"], showText);

function showText() {
  const { name, text } = state.draft;
  byId("input-name").textContent = name;
  box.readOnly = text.length > MAX_EDITED_LENGTH;
  fill(box, box.readOnly ? "" : text);
}

// Show the beginning of a new input.
watch([({ draft }) => draft.id], ({ draft }) => {
  box.scrollTo(0, 0);
  // On a phone the answers are a screen above the input. Typing must not scroll up to them.
  if (draft.origin !== "edited") scrollTo(0, 0);
});

watch(["draft", "size", "inputError"], ({ draft, size, inputError }) => {
  const label = byId("input-size");
  if (inputError) label.textContent = "";
  else if (size) label.textContent = size.join("×");
  else label.textContent = lineCount(linesOf(draft.text));
});
