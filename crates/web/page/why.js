// Says why an answer was rejected, as the `explain` command does.

import { inputBytes, parts, query } from "./desk.js";
import { byId, find } from "./dom.js";
import { inPageTerms, restartable } from "./engine.js";
import { watch } from "./state.js";

const field = find("given", HTMLInputElement);
const verdict = byId("verdict");

/** The answer to explain. It is blank again as soon as the field or the input changes. */
let given = "";

const explain = restartable(async (engine, isStale) => {
  if (given === "") return;
  const request = { queries: parts().map(query), given };
  const { ok, error } = await engine.attempt("Explaining", "explain", request, inputBytes());
  if (isStale()) return;
  verdict.textContent = ok ? inPageTerms(ok.text) : String(error?.message);
  verdict.className = error ? "bad" : ok?.isRight ? "good" : "";
});

/** @param {string} answer */
function ask(answer) {
  [given, verdict.textContent] = [answer, ""];
  explain();
}

const clear = () => ask("");

byId("why").onsubmit = (event) => {
  event.preventDefault();
  ask(field.value.trim());
};
field.oninput = clear;
watch(({ day, draft }) => [day, draft], clear);
