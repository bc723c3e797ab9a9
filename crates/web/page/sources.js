// Where an input comes from, other than typing: pasted text, a file, an example or the generator.

import { utf8 } from "./bytes.js";
import { receive, replace } from "./desk.js";
import { byId, capitalised, find, linesOf, make } from "./dom.js";
import { draftOf, exampleOf } from "./draft.js";
import { Engine, quickEngine } from "./engine.js";
import { ensureInputFits } from "./limits.js";
import { complain } from "./notices.js";
import { state, watch } from "./state.js";

const generator = new Engine();
const picker = find("file", HTMLInputElement);
const size = find("generate-size", HTMLInputElement);
const seed = find("generate-seed", HTMLInputElement);

byId("open-file").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.[0]) open(picker.files[0]).catch(complain);
  picker.value = "";
};
byId("generate").onsubmit = (event) => {
  event.preventDefault();
  generate().catch(complain);
};

document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.toggle("is-drop-target", event.dataTransfer?.types.includes("Files"));
};
document.ondragleave = () => document.body.classList.remove("is-drop-target");
document.ondrop = (event) => {
  const [file, text] = [event.dataTransfer?.files[0], event.dataTransfer?.getData("text/plain")];
  document.body.classList.remove("is-drop-target");
  if (file) open(file).catch(complain);
  else if (text && linesOf(text).length > 1) receiveText(text).catch(complain);
  else return;
  event.preventDefault();
};

watch(({ day }) => [day], showDay);

/** @param {import("./state.js").State} state */
function showDay({ day }) {
  const buttons = day.examples.map((_, index) => {
    const onclick = () => replace(exampleOf(day, index));
    return make("button", { onclick }, capitalised(exampleOf(day, index).name));
  });
  byId("examples").replaceChildren(...buttons);
  byId("generate").hidden = day.realSize === null;
  size.value = day.realSize ?? "";
}

/** @param {string} text */
export async function receiveText(text) {
  ensureInputFits("The pasted text", utf8(text).length);
  receive(draftOf("given", "pasted input", text.replaceAll(/\r\n?/g, "\n")));
}

/** @param {File} chosen */
async function open(chosen) {
  ensureInputFits(chosen.name, chosen.size);
  const file = new Uint8Array(await chosen.arrayBuffer());
  const { ok: text } = await quickEngine.call("Reading", "decode", {}, file);
  receive({ ...draftOf("given", chosen.name, text), file });
}

async function generate() {
  const request = { day: state.day.name, size: size.value, seed: seed.value };
  const { ok: text } = await generator.call("Generating", "generate", request);
  if (state.day.name !== request.day) return;
  replace(draftOf("generated", `generated, seed ${request.seed.trim()}`, text));
  seed.value = String(BigInt(request.seed) + 1n);
}
