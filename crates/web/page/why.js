// Says why an answer was rejected, as `explain` does.

import { byId, find, make } from "./dom.js";
import { restartable } from "./engine.js";
import { changed, desk, inputBytes, query } from "./model.js";
import { messageOf } from "./notices.js";

const field = find("given", HTMLInputElement);
const part = find("given-part", HTMLSelectElement);
const verdict = byId("verdict");

/** The answer to explain, for as long as the input is the one that it was typed for. */
let given = "";

export function setUpWhy() {
  byId("why").onsubmit = (event) => {
    event.preventDefault();
    given = field.value.trim();
    explain();
  };
  changed.listen((kind) => {
    if (kind === "day") {
      const options = desk.day.parts.map((_, index) => make("option", {}, `Part ${index + 1}`));
      part.replaceChildren(...options);
      part.hidden = options.length === 1;
      field.value = "";
    }
    if (kind === "day" || kind === "part") part.selectedIndex = desk.part - 1;
    if (kind !== "part" && kind !== "style") {
      given = "";
      explain();
    }
  });
}

const explain = restartable(async (engine, isStale) => {
  verdict.textContent = "";
  if (given === "") return;
  const request = { query: query(part.selectedIndex + 1), given };
  const [text, className] = await engine.call("Explaining", "explain", request, inputBytes()).then(
    ({ ok }) => [ok.text, ok.isRight ? "good" : ""],
    (error) => [messageOf(error), "bad"],
  );
  if (!isStale()) Object.assign(verdict, { textContent: text, className });
});
