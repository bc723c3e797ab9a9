// Why the day cannot read the input: its message under the text box, and a mark on the cause.

/** @import { Pair } from "./protocol.js" */
import { byId, make } from "./dom.js";
import { box } from "./editor.js";
import { Refusal } from "./errors.js";
import { state, watch } from "./state.js";

/** A message indents the lines that it quotes by this many spaces. */
const INDENT = 4;

/** A text box cannot highlight a character. So this lies under it, with transparent text. */
const underlay = byId("underlay");

box.onscroll = alignUnderlay;

watch(["draft"], () => underlay.replaceChildren());

watch(["inputError"], ({ inputError }) => {
  byId("fault").hidden = !inputError;
  box.setAttribute("aria-invalid", String(inputError !== undefined));
  if (!inputError) return;

  // A message with a position quotes the line, with a caret under the cause. Those must not wrap.
  const position = inputError instanceof Refusal ? inputError.position : null;
  const [cause, ...excerpt] = position ? inputError.message.split("\n") : [inputError.message];
  byId("fault-cause").textContent = cause;
  showExcerpt(excerpt);
  if (position && !box.readOnly) mark(position);

  const isGivingInput = byId("input").contains(document.activeElement) && !state.isPainting;
  if (isGivingInput) byId("fault").scrollIntoView({ block: "nearest" });
});

/** @param {string[]} lines The last one ends with the caret. */
function showExcerpt(lines) {
  const excerpt = byId("fault-excerpt");
  excerpt.textContent = lines.map((line) => line.slice(INDENT)).join("\n");
  const caretColumn = lines.at(-1)?.length ?? 0;
  const columns = Math.max(1, ...lines.map((line) => line.length));
  excerpt.scrollLeft = (excerpt.scrollWidth * caretColumn) / columns - excerpt.clientWidth / 2;
}

/** @param {Pair} position The line and the column to highlight, each counted from 1. */
function mark([line, column]) {
  const lines = box.value.split("\n");
  const characters = [...(lines[line - 1] ?? "")];
  const linesAbove = lines.slice(0, line - 1);
  const startOfLine = characters.slice(0, column - 1).join("");
  const before = [...linesAbove, startOfLine].join("\n");
  const spot = make("mark", {}, characters[column - 1] ?? " ");
  underlay.replaceChildren(before, spot, box.value.slice(before.length), "\n\n");

  // Scrolling under someone who is typing would lose their place.
  const isTyping = document.activeElement === box && state.draft.origin === "edited";
  if (!isTyping) {
    box.scrollTo(spot.offsetLeft - box.clientWidth / 2, spot.offsetTop - box.clientHeight / 2);
  }
  alignUnderlay();
}

function alignUnderlay() {
  underlay.scrollTo(box.scrollLeft, box.scrollTop);
}
