// The form that asks why an answer was rejected, as the `explain` command does.

/** @import { Verdict } from "./protocol.js" */
import { lastOwnInput, replace, resetOptions } from "./actions.js";
import { byId, find, ignoreDoubleClicks, linkButton, make } from "./dom.js";
import { isExample } from "./draft.js";
import { Cancellation } from "./errors.js";
import { inputBytes, parts, query } from "./question.js";
import { state, watch } from "./state.js";
import { isForChangedOptions, wordVerdict } from "./verdict.js";
import { RustWorker } from "./workers.js";

const explainer = new RustWorker();
const field = find("given", HTMLInputElement);
const output = byId("verdict");

let isAsking = false;

byId("why").onsubmit = ask;
ignoreDoubleClicks(byId("ask"));
field.oninput = clear;
watch(["day", "draft"], clear);

function clear() {
  output.replaceChildren();
  explainer.cancel();
}

async function ask() {
  if (isAsking) return;
  isAsking = true;
  clear();
  const given = field.value.trim();
  const request = { queries: parts().map((part) => query(part)), given };
  const { ok, error } = await explainer.attempt("Explaining", "explain", request, inputBytes());
  isAsking = false;
  if (error instanceof Cancellation) return;

  if (ok) output.replaceChildren(...inWords(ok, given));
  if (error) output.replaceChildren(make("p", { className: "bad" }, error.message));
  output.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Verdict[]} verdicts
 * @param {string} given
 */
function inWords(verdicts, given) {
  const { day, draft } = state;
  const isForExample = isExample(draft, day);
  const elements = [];
  if (isForExample) {
    elements.push(exampleCaveat());
  } else if (draft.origin !== "given") {
    elements.push(caveat(`This verdict is for “${draft.name}”.`));
  }
  // An example's own step count is a change too, but one way back is enough.
  if (!isForExample && verdicts.some(isForChangedOptions)) {
    const reset = askAgainButton("Reset them and ask again", resetOptions);
    elements.push(caveat("This verdict is for changed options. ", reset));
  }
  // If the options are all that is wrong, no other part's mistakes are to blame.
  const rightWithout = verdicts.find((verdict) => verdict.isRightWithoutChanges);
  for (const verdict of rightWithout ? [rightWithout] : verdicts) {
    elements.push(...wordVerdict(verdict, given, isForExample));
  }
  return elements;
}

function exampleCaveat() {
  const own = lastOwnInput();
  const wayBack = own
    ? askAgainButton("Go back to yours and ask again", () => replace(own))
    : "Paste yours, and ask again.";
  return caveat("This verdict is for the example, not for your input. ", wayBack);
}

/** @param {(Node | string)[]} contents */
const caveat = (...contents) => make("p", { className: "caveat" }, ...contents);

/**
 * @param {string} text
 * @param {() => void} change What to do first.
 */
function askAgainButton(text, change) {
  return linkButton(text, () => {
    change();
    ask();
  });
}
