// A card for each part, with its answer and its step count. `index.html` has the card's template.
//
// An answer for an example, or for changed options, must not pass for the one that the puzzle asks
// of the visitor. So each says what it is for, beside a button that leads back.

/** @import { Result } from "./state.js" */
import { lastOwnInput, replace, setSetting, setSteps, watchPart } from "./actions.js";
import { byId, fill, fromTemplate, linkButton, make } from "./dom.js";
import { isExample } from "./draft.js";
import { Cancellation, Refusal } from "./errors.js";
import { copy } from "./notices.js";
import { changedOptions, changedSteps, parts, query, resultOf } from "./question.js";
import { solveAgain } from "./solver.js";
import { state, watch } from "./state.js";

/** The field for a step count grows with its text, up to this many characters. */
const MAX_FIELD_WIDTH = 20;

/** An answer with more characters than this is set in smaller type. */
const MAX_SHORT_ANSWER = 10;

class Card {
  /** @param {number} part */
  constructor(part) {
    const { counts, steps } = state.day.parts[part - 1];
    const title = state.day.parts.length > 1 ? `Part ${part}` : "Answer";
    const get = fromTemplate("card", { part, title, counts, usual: steps ?? "" });
    this.part = part;
    this.element = get("article");
    this.value = get("output");
    this.stepsField = get("input");
    this.copyButton = get("button");
    this.notes = get("div");
    this.footer = get("footer");

    get("span").hidden = steps === null;
    this.copyButton.onclick = () => copy(Promise.resolve(this.value.value), this.#copiedMessage());
    this.stepsField.oninput = () => setSteps(part, this.stepsField.value, this.stepsField);
  }

  show() {
    const { part, element, stepsField } = this;
    const result = resultOf(part);
    const { steps } = query(part);
    fill(stepsField, steps);
    const width = Math.min((steps || stepsField.placeholder).length, MAX_FIELD_WIDTH);
    stepsField.style.width = `${width + 1}ch`;

    element.classList.toggle("is-watched", state.part === part && parts().length > 1);
    element.classList.toggle("is-changed", changedOptions(part).length > 0);
    element.setAttribute("aria-busy", String(!result));
    this.copyButton.disabled = !result?.answer;
    this.footer.replaceChildren(...changesAndResets(part));
    if (result) this.#showResult(result);
  }

  /** @param {Result} result */
  #showResult(result) {
    const answer = result.answer?.value ?? "–";
    this.value.value = answer;
    this.value.classList.toggle("is-long", answer.length > MAX_SHORT_ANSWER);
    this.value.classList.toggle("is-picture", answer.includes("\n"));
    this.notes.replaceChildren(...notesOn(result, this.part));
  }

  #copiedMessage() {
    const changes = changedOptions(this.part);
    if (changes.length === 0) return "The answer is copied.";
    return `The answer is copied. It is for changed options: ${changes.join(" and ")}.`;
  }
}

/** @type {Card[]} */
let cards = [];

watch(["day"], () => {
  cards = parts().map((part) => new Card(part));
  byId("cards").replaceChildren(...cards.map((card) => card.element));
});

watch(["day", "draft", "part", "results", "inputError"], () => {
  for (const card of cards) card.show();
});

watch(["day", "draft"], ({ day, draft }) => {
  const isForExample = isExample(draft, day);
  byId("answers").classList.toggle("is-example", isForExample);
  byId("answers-for").textContent = draft.name;

  const own = isForExample ? lastOwnInput() : undefined;
  byId("back-to-own").hidden = !own;
  if (own) byId("back-to-own").onclick = () => replace(own);
});

/**
 * Says how a part's question differs from the puzzle's own, with a button to reset each change.
 *
 * @param {number} part
 */
function changesAndResets(part) {
  const changes = changedOptions(part);
  if (changes.length === 0) return [];
  /** @type {HTMLElement[]} */
  const lines = [make("p", { className: "caveat" }, `Changed options: ${changes.join(" and ")}`)];
  if (changedSteps(part)) {
    const usual = state.day.parts[part - 1].steps;
    lines.push(linkButton(`The puzzle asks for ${usual}`, () => setSteps(part, "")));
  }
  for (const name of Object.keys(query(part).settings)) {
    lines.push(linkButton(`Reset the ${name}`, () => setSetting(name, "")));
  }
  return lines;
}

/**
 * The lines under the answer.
 *
 * @param {Result} result
 * @param {number} part
 */
function notesOn({ answer, error }, part) {
  if (answer) return answer.details.map(([name, value]) => detailLine(name, value, part));
  if (error) return [errorLine(error, part)];
  return [make("p", {}, "This part is not solved yet.")];
}

/**
 * @param {Error} error
 * @param {number} part
 */
function errorLine(error, part) {
  if (!(error instanceof Refusal)) {
    const className = error instanceof Cancellation ? "" : "bad";
    const retry = linkButton("Try again", () => solveAgain(part));
    return make("p", { className }, error.message, " ", retry);
  }
  if (error.message === state.inputError?.message) {
    return make("p", {}, make("a", { href: "#fault" }, "The input cannot be read."));
  }
  return make("p", { className: "bad" }, error.message);
}

/**
 * A detail that has the name of another part's setting is a value for that setting. For example,
 * beam's part 2 gives its best entry, which part 1 can then use.
 *
 * @param {string} name
 * @param {string} value
 * @param {number} part
 */
function detailLine(name, value, part) {
  const line = make("p", {}, `${name} `, make("code", {}, value));
  const usedBy = state.day.settings.find((setting) => setting.name === name)?.part ?? part;
  if (usedBy !== part) {
    const use = linkButton(`Use in part ${usedBy}`, () => {
      setSetting(name, value);
      watchPart(usedBy);
    });
    line.append(" ", use);
  }
  return line;
}
