// Says why an answer was rejected, as the `explain` command does.

import { inputBytes, parts, query } from "./actions.js";
import { byId, find, make } from "./dom.js";
import { watch } from "./state.js";
import { inPageTerms, RustWorker } from "./workers.js";

const explainer = new RustWorker();
const field = find("given", HTMLInputElement);

byId("why").onsubmit = async () => {
  // Each verdict has its own element, so one that comes after `clear` is never seen.
  const verdict = make("span");
  byId("verdict").replaceChildren(verdict);
  const request = { queries: parts().map(query), given: field.value.trim() };
  const { ok, error } = await explainer.attempt("Explaining", "explain", request, inputBytes());
  verdict.textContent = ok
    ? inPageTerms(ok.map((each) => inWords(each, request.given)).join("\n"))
    : String(error?.message);
  verdict.className = error ? "bad" : ok?.[0].comparison === "right" ? "good" : "";
};

function clear() {
  byId("verdict").replaceChildren();
  explainer.abandon(0);
}

field.oninput = clear;
watch(["day", "draft"], clear);

/**
 * @param {import("./protocol.js").Verdict} verdict
 * @param {string} given
 */
function inWords({ part, comparison, mistakes }, given) {
  if (comparison === "not a number")
    return `"${given}" is not a number; part ${part} asks for one.`;
  const lines = [`${given} is ${comparison} for part ${part}.`];
  if (mistakes.length > 0) {
    lines.push("These mistakes would give it, likeliest first:");
    for (const { name, advice } of mistakes.slice(0, 3)) lines.push(`${name}: ${advice}`);
    lines.push("That is only a guess: one number can match by chance.");
  }
  return lines.join("\n");
}
