// The dialog that lists the day's stored inputs.

/** @import { Draft } from "./draft.js" */
import { replace } from "./actions.js";
import { byId, fromTemplate, lineCount, linesOf } from "./dom.js";
import { state } from "./state.js";
import { forget, inputsOf } from "./store.js";

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

byId("show-earlier").addEventListener("click", () => {
  byId("earlier-list").replaceChildren(...inputsOf(state.day.name).map(row));
});

/** @param {Draft} draft */
function row(draft) {
  const { name, text, time = 0 } = draft;
  const lines = linesOf(text);
  const isGrid = lines.every((line) => line.length === lines[0].length);
  const size = isGrid ? `${lines[0].length}×${lines.length}` : lineCount(lines);
  const when = time > 0 ? times.format(time) : "time unknown";
  const get = fromTemplate("earlier-input", { name, size, when, text: text.slice(0, 80) });
  const [open, remove] = get("li").querySelectorAll("button");
  open.onclick = () => replace(draft);
  remove.onclick = () => {
    forget(state.day.name, draft);
    get("li").remove();
  };
  return get("li");
}
