// Puts into words what the Rust code has found out about a rejected answer.

/** @import { Verdict } from "./protocol.js" */
import { make } from "./dom.js";
import { stepsInWords } from "./question.js";
import { inPageTerms } from "./workers.js";

/** The most mistakes that are shown for a part. */
const MISTAKES_SHOWN = 3;

/** @param {Verdict} verdict */
export function isForChangedOptions({ changedSteps, changedSettings }) {
  return changedSteps !== null || changedSettings.length > 0;
}

/**
 * The verdict for one part, and what could have led to the answer.
 *
 * @param {Verdict} verdict
 * @param {string} given The visitor's answer.
 * @param {boolean} isForExample
 */
export function wordVerdict(verdict, given, isForExample) {
  const { comparison } = verdict;
  const question = questionOf(verdict, isForExample);
  const judgement = make("p");
  if (comparison === "not a number") {
    judgement.append(`“${given}” is not a number; ${question} asks for one.`);
  } else {
    judgement.append(`${given} is ${comparison} for ${question}.`);
  }
  if (verdict.isRightWithoutChanges) judgement.append(" It is right with the options reset.");

  const isOwnQuestion = !isForExample && !isForChangedOptions(verdict);
  judgement.classList.toggle("good", comparison === "right" && isOwnQuestion);

  const elements = [judgement, ...mistakesOf(verdict)];
  if (verdict.wereMistakesSkipped) {
    elements.push(hint("Some mistakes were skipped, as they would take too long here."));
  }
  return elements;
}

/**
 * `part 1`, with all that makes it another question than the puzzle's own.
 *
 * @param {Verdict} verdict
 * @param {boolean} isForExample
 */
function questionOf({ part, changedSteps, changedSettings }, isForExample) {
  let words = `part ${part}`;
  if (isForExample) words += " of the example";
  if (changedSteps) words += ` after ${stepsInWords(changedSteps)}`;
  const settings = changedSettings.map(({ name, value }) => `the ${name} ${value}`);
  if (settings.length > 0) words += ` with ${settings.join(" and ")}`;
  return words;
}

/** @param {Verdict} verdict */
function mistakesOf({ mistakes, wereMistakesTried }) {
  if (mistakes.length === 0) {
    return wereMistakesTried ? [hint("No mistake that was tried would give it.")] : [];
  }
  const list = make("ul");
  for (const { name, advice } of mistakes.slice(0, MISTAKES_SHOWN)) {
    list.append(make("li", {}, make("b", {}, name), `: ${inPageTerms(advice)}`));
  }
  const introduction = make("p", {}, introductionTo(mistakes.length));
  return [introduction, list, hint("That is only a guess: one number can match by chance.")];
}

/** @param {number} count */
function introductionTo(count) {
  if (count === 1) return "This mistake would give it:";
  if (count <= MISTAKES_SHOWN) return "Any of these mistakes would give it, likeliest first:";
  return `Any of ${count} mistakes would give it. The likeliest are:`;
}

/** @param {string} text */
const hint = (text) => make("p", { className: "hint" }, text);
