// Pasting and dropping, anywhere on the page. Either replaces the input. The exception is a single
// line that goes into a field or the text box, which is left to the browser.
/* global earlyTransfers */

import { isField, isSeveralLines } from "./dom.js";
import { box, isAllSelected, MAX_EDITED_LENGTH } from "./editor.js";
import { showError } from "./notices.js";
import { receiveFile, receiveText } from "./sources.js";
import { state } from "./state.js";

/** @typedef {{ text: string, file: File | undefined }} Transfer */

/** Starts to take pastes and drops, and first those that came while the page was starting. */
export async function takeTransfers() {
  for (const transfer of earlyTransfers.received) await receive(transfer);
  earlyTransfers.listeners.abort();

  document.addEventListener("paste", (event) => onTransfer(event, event.clipboardData));
  document.ondrop = (event) => {
    showDropTarget(false);
    onTransfer(event, event.dataTransfer);
  };
  document.ondragover = (event) => {
    event.preventDefault();
    showDropTarget(event.dataTransfer?.types.includes("Files") ?? false);
  };
  document.ondragleave = () => showDropTarget(false);
  // Otherwise a slip of the mouse on selected text or on a swatch would drop that as the new input.
  document.ondragstart = (event) => event.preventDefault();
}

/** @param {boolean} isShown */
function showDropTarget(isShown) {
  document.body.classList.toggle("is-drop-target", isShown);
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function onTransfer(event, data) {
  if (!data) return;
  const transfer = { text: data.getData("text/plain"), file: data.files[0] };
  if (!fileOf(transfer) && goesAtTheCaret(transfer.text, event.target)) return;
  event.preventDefault();
  receive(transfer);
}

/** @param {Transfer} transfer */
async function receive(transfer) {
  const file = fileOf(transfer);
  if (file) await receiveFile(file).catch(showError);
  else if (transfer.text.trim()) await receiveText(transfer.text).catch(showError);
}

/** @param {Transfer} transfer */
function fileOf({ text, file }) {
  // An office program offers copied text as an image too.
  const isPictureOfText = text !== "" && file?.type.startsWith("image/");
  return isPictureOfText ? undefined : file;
}

/**
 * @param {string} text
 * @param {EventTarget | null} target
 */
function goesAtTheCaret(text, target) {
  if (!text.trim()) return true;
  if (isSeveralLines(text) || text.length > MAX_EDITED_LENGTH) return false;
  if (target !== box) return isField(target);
  // Where the example is one line, so is the visitor's input.
  const isOneLineExample = state.draft.origin === "example" && !isSeveralLines(box.value);
  return !isAllSelected() && !isOneLineExample;
}
