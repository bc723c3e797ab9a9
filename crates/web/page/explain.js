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
  verdict.textContent = ok ? inPageTerms(ok.text) : String(error?.message);
  verdict.className = error ? "bad" : ok?.isRight ? "good" : "";
};

function clear() {
  byId("verdict").replaceChildren();
  explainer.abandon(0);
}

field.oninput = clear;
watch(["day", "draft"], clear);
