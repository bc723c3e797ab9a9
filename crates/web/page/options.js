// The day's own settings and styles, which are its flags on the command line.

import { byId, capitalised, fill, make } from "./dom.js";
import { changed, desk, set, setStyles } from "./model.js";

export function setUpOptions() {
  /** @type {{ element: HTMLElement, show: () => void }[]} */
  let controls = [];
  changed.listen((kind) => {
    if (kind === "day") {
      controls = [...desk.day.settings.map(setting), ...(desk.day.styles ?? []).map(style)];
      byId("option-list").replaceChildren(...controls.map(({ element }) => element));
      byId("options").hidden = controls.length === 0;
    }
    for (const { show } of controls) show();
  });
}

/** @param {import("./protocol.js").Setting} option */
function setting({ name, help, form }) {
  const placeholder = { text: "", cell: "X,Y", entry: "X,Y,DIRECTION" }[form];
  const field = make("input", { type: "text", placeholder, spellcheck: false });
  field.oninput = () => set(name, field.value, field);
  const label = make("label", { className: "row" }, capitalised(name), field);
  return {
    element: make(
      "div",
      {},
      label,
      make("p", { className: "hint" }, make("code", {}, `--${name}`), ` ${help}`),
    ),
    show: () => fill(field, desk.draft.settings[name] ?? ""),
  };
}

/** @param {{ name: string, help: string }} option */
function style({ name, help }) {
  const box = make("input", { type: "checkbox" });
  box.onchange = () =>
    setStyles(box.checked ? [...desk.styles, name] : desk.styles.filter((on) => on !== name));
  return {
    element: make("label", { className: "row" }, box, help),
    show: () => (box.checked = desk.styles.includes(name)),
  };
}
