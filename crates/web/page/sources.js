// Where an input comes from, other than typing: pasted text, a file, an example or the generator.

import { receive, replace } from "./actions.js";
import { utf8 } from "./bytes.js";
import { byId, capitalised, find, make } from "./dom.js";
import { draftOf, ensureInputFits, exampleOf } from "./draft.js";
import { showError } from "./notices.js";
import { state, watch } from "./state.js";
import { quickWorker, RustWorker } from "./workers.js";

const generator = new RustWorker();
const picker = find("file", HTMLInputElement);
const size = find("generate-size", HTMLInputElement);
const seed = find("generate-seed", HTMLInputElement);

byId("open-file").onclick = () => picker.click();
picker.onchange = () => {
  if (picker.files?.[0]) receiveFile(picker.files[0]).catch(showError);
  picker.value = "";
};
byId("generate").onsubmit = () => generate().catch(showError);

watch(["day"], ({ day }) => {
  const buttons = day.examples.map((_, index) => {
    const onclick = () => replace(exampleOf(day, index));
    return make("button", { onclick }, capitalised(exampleOf(day, index).name));
  });
  byId("examples").replaceChildren(...buttons);
  byId("generate").hidden = day.realSize === null;
  size.value = day.realSize ?? "";
});

/** @param {string} text */
export async function receiveText(text) {
  ensureInputFits("The pasted text", utf8(text).length);
  receive(draftOf("given", "pasted input", text.replaceAll(/\r\n?/g, "\n")));
}

/** @param {File} chosen */
export async function receiveFile(chosen) {
  ensureInputFits(chosen.name, chosen.size);
  const file = new Uint8Array(await chosen.arrayBuffer());
  const { ok: text } = await quickWorker.call("Reading", "decode", {}, file);
  receive({ ...draftOf("given", chosen.name, text), file });
}

async function generate() {
  const { day, draft } = state;
  const request = { day: day.name, size: size.value, seed: seed.value };
  const { ok: text } = await generator.call("Generating", "generate", request);
  // A large grid takes a while, and must not replace an input that was given in the meantime.
  if (state.draft.id !== draft.id) return;
  replace(draftOf("generated", `generated, seed ${request.seed.trim()}`, text));
  seed.value = String(BigInt(request.seed) + 1n);
}
