// A card for each part, with its answer and its step count. `index.html` has the card's template.

/** @import { Result } from "./state.js" */
import { edit, parts, query, setSetting, watchPart } from "./actions.js";
import { byId, fill, fromTemplate, linkButton, make } from "./dom.js";
import { copy } from "./notices.js";
import { resultOf, solveAgain } from "./solver.js";
import { state, watch } from "./state.js";
import { Refusal } from "./workers.js";

/** @type {(() => void)[]} For each card, what brings it up to date. */
let cards = [];

watch(["day"], () => {
  byId("cards").replaceChildren();
  cards = parts().map(addCard);
});

watch(["day", "draft", "part", "results"], ({ draft }) => {
  byId("answers").classList.toggle("is-example", draft.origin === "example");
  for (const show of cards) show();
});

/** @param {number} part */
function addCard(part) {
  const { counts, steps: usual } = state.day.parts[part - 1];
  const title = state.day.parts.length > 1 ? `Part ${part}` : "Answer";
  const get = fromTemplate("card", { part, title, counts, usual: usual ?? "" });
  const [card, value, field] = [get("article"), get("output"), get("input")];
  /** @param {string} count */
  const askFor = (count) =>
    edit({ steps: parts().map((each) => (each === part ? count : query(each).steps)) }, card);
  get("span").hidden = usual === null;
  get("button").onclick = () => copy(Promise.resolve(value.value), "The answer is copied.");
  field.oninput = () => askFor(field.value);
  byId("cards").append(card);

  return () => {
    const [{ steps, settings }, result] = [query(part), resultOf(part)];
    fill(field, steps);
    field.style.width = `${Math.min((steps || field.placeholder).length, 20) + 1}ch`;
    card.classList.toggle("is-watched", state.part === part && cards.length > 1);
    card.setAttribute("aria-busy", String(!result));
    get("button").disabled = !result?.answer;

    // Whatever makes this differ from the puzzle's own question gets a button that resets it.
    const resets = Object.keys(settings).map((name) =>
      linkButton(`Reset the ${name}`, () => setSetting(name, "")),
    );
    const toUsual = linkButton(`The puzzle asks for ${usual}`, () => askFor(""));
    get("footer").replaceChildren(...resets, steps && steps !== usual ? toUsual : "");

    if (!result) return;
    value.value = result.answer?.value ?? "–";
    value.classList.toggle("is-long", value.value.length > 10);
    value.classList.toggle("is-picture", value.value.includes("\n"));
    get("div").replaceChildren(...notesOn(result, part).map((line) => make("p", {}, ...line)));
  };
}

/**
 * @param {Result} result
 * @param {number} part
 * @returns {(Node | string)[][]} The lines under the answer.
 */
function notesOn({ answer, error }, part) {
  if (answer) return answer.details.map((detail) => detailLine(detail, part));
  if (!error) return [["This part is not solved yet."]];
  const message = make("span", { className: "bad" }, error.message);
  if (!(error instanceof Refusal)) return [[message, " ", linkButton("Try again", solveAgain)]];
  const isUnread = error.message === state.inputError?.message;
  return [[isUnread ? make("a", { href: "#fault" }, "The input cannot be read.") : message]];
}

/**
 * A detail that has the name of another part's setting is a value for that setting. For example,
 * beam's part 2 gives its best entry, which part 1 can then use.
 *
 * @param {[string, string]} detail
 * @param {number} part
 */
function detailLine([name, value], part) {
  const other = state.day.settings.find((setting) => setting.name === name)?.part ?? part;
  const use = linkButton(`Use in part ${other}`, () => {
    setSetting(name, value);
    watchPart(other);
  });
  return [`${name} `, make("code", {}, value), " ", other === part ? "" : use];
}
