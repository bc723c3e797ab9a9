// A field for each of the day's settings, and a checkbox for each of its drawing styles.

import { setSetting } from "./actions.js";
import { byId, capitalised, fill, make } from "./dom.js";
import { state, update, watch } from "./state.js";
import { inPageTerms } from "./workers.js";

watch(["day"], ({ day }) => {
  const options = [...day.settings.map(setting), ...(day.styles ?? []).map(style)];
  byId("option-list").replaceChildren(...options);
  byId("options").hidden = options.length === 0;
});

watch(["day", "draft", "styles"], ({ draft, styles }) => {
  for (const input of byId("option-list").querySelectorAll("input")) {
    if (input.type === "checkbox") input.checked = styles.includes(input.name);
    else fill(input, draft.settings[input.name] ?? "");
  }
});

/** @param {import("./protocol.js").Setting} option */
function setting({ name, help, form }) {
  const placeholder = { text: "", cell: "X,Y", entry: "X,Y,DIRECTION" }[form];
  const field = make("input", { type: "text", name, placeholder, spellcheck: false });
  field.oninput = () => setSetting(name, field.value, field);
  const label = make("label", { className: "row" }, capitalised(name), field);
  return make("div", {}, label, make("p", { className: "hint" }, inPageTerms(help)));
}

/** @param {{ name: string, help: string }} option */
function style({ name, help }) {
  const box = make("input", { type: "checkbox", name });
  const others = () => state.styles.filter((each) => each !== name);
  box.onchange = () => update({ styles: box.checked ? [...others(), name] : others() });
  return make("label", { className: "row" }, box, inPageTerms(help));
}
