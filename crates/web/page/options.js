// A field for each of the day's settings, and a checkbox for each of its drawing styles.

import { setSetting } from "./actions.js";
import { byId, capitalised, fill, make } from "./dom.js";
import { Refusal } from "./errors.js";
import { parts, query, resultOf } from "./question.js";
import { state, update, watch } from "./state.js";
import { inPageTerms } from "./workers.js";

const PLACEHOLDERS = { text: "", cell: "X,Y", entry: "X,Y,DIRECTION" };

/** On a phone the answers are a screen away, so a refused setting is also explained by its field. */
const problem = make("p", { id: "option-error", className: "bad", hidden: true });

watch(["day"], ({ day }) => {
  const settings = day.settings.map(setting);
  const styles = (day.styles ?? []).map(style);
  byId("option-list").replaceChildren(...settings, problem, ...styles);
  byId("options").hidden = settings.length === 0 && styles.length === 0;
});

watch(["day", "draft", "styles"], ({ draft, styles }) => {
  for (const input of byId("option-list").querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = styles.includes(input.name);
    else fill(input, draft.settings[input.name] ?? "");
  }
});

watch(["day", "results", "inputError"], () => {
  const refusal = refusalOfSettings();
  problem.hidden = !refusal;
  problem.textContent = refusal?.message ?? "";
  const isInField = byId("options").contains(document.activeElement) && !state.isPainting;
  if (refusal && isInField) problem.scrollIntoView({ block: "nearest" });
});

function refusalOfSettings() {
  if (state.inputError) return undefined;
  for (const part of parts()) {
    const hasSettings = Object.keys(query(part).settings).length > 0;
    const error = resultOf(part)?.error;
    if (hasSettings && error instanceof Refusal) return error;
  }
  return undefined;
}

/** @param {import("./protocol.js").Setting} option */
function setting({ name, help, form }) {
  const placeholder = PLACEHOLDERS[form];
  const field = make("input", { type: "text", name, placeholder, spellcheck: false });
  field.oninput = () => setSetting(name, field.value, field);
  const label = make("label", { className: "row" }, capitalised(name), field);
  return make("div", {}, label, make("p", { className: "hint" }, inPageTerms(help)));
}

/** @param {{ name: string, help: string }} option */
function style({ name, help }) {
  const box = make("input", { type: "checkbox", name });
  box.onchange = () => {
    const styles = state.styles.filter((each) => each !== name);
    if (box.checked) styles.push(name);
    update({ styles });
  };
  return make("label", { className: "row" }, box, inPageTerms(help));
}
