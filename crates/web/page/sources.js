// Where an input comes from, other than typing: pasted text, a file, an example or the generator.

/** @import { Draft } from "./draft.js" */
/** @import { Day } from "./protocol.js" */
import { openDay, replace } from "./actions.js";
import { utf8 } from "./bytes.js";
import { byId, capitalised, find, linkButton, make } from "./dom.js";
import { draftOf, ensureInputFits, exampleOf } from "./draft.js";
import { Refusal } from "./errors.js";
import { notify, showError } from "./notices.js";
import { state, watch } from "./state.js";
import { dayOf } from "./which-day.js";
import { quickWorker, RustWorker } from "./workers.js";

const generator = new RustWorker();
const picker = find("file", HTMLInputElement);
const size = find("generate-size", HTMLInputElement);
const seed = find("generate-seed", HTMLInputElement);

byId("open-file").onclick = () => picker.click();
picker.onchange = () => {
  const file = picker.files?.[0];
  if (file) receiveFile(file).catch(showError);
  picker.value = "";
};
byId("generate").onsubmit = () => generate().catch(showError);

watch(["day"], ({ day }) => {
  const buttons = day.examples.map((_, index) => exampleButton(day, index));
  byId("examples").replaceChildren(...buttons);
  byId("generate").hidden = day.realSize === null;
  size.value = day.realSize ?? "";
});

/**
 * @param {Day} day
 * @param {number} index
 */
function exampleButton(day, index) {
  const button = make("button", {}, capitalised(exampleOf(day, index).name));
  button.onclick = () => replace(exampleOf(day, index));
  return button;
}

/** @param {string} text */
export async function receiveText(text) {
  ensureInputFits("The pasted text", utf8(text).length);
  await receive(draftOf("given", "pasted input", text.replaceAll(/\r\n?/g, "\n")));
}

/** @param {File} chosen */
export async function receiveFile(chosen) {
  ensureInputFits(chosen.name, chosen.size);
  const file = new Uint8Array(await chosen.arrayBuffer());
  const { ok: text } = await quickWorker.call("Reading", "decode", {}, file);
  await receive({ ...draftOf("given", chosen.name, text), file });
}

/**
 * Opens a paste or a file in the day whose characters it has, unless the open day can read it.
 *
 * @param {Draft} draft
 */
async function receive(draft) {
  const open = state.day;
  const likeliest = dayOf(draft.text, open);
  if (likeliest === open || !(await isRefusedBy(open, draft))) {
    openIn(open, draft);
    return;
  }
  openIn(likeliest, draft);
  const from = capitalised(open.name);
  const to = capitalised(likeliest.name);
  const back = linkButton(`Open it in ${from} anyway`, () => openIn(open, draft));
  notify("good", `This input has the characters of ${to}, so it is open in ${to}. `, back);
}

/**
 * @param {Day} day
 * @param {Draft} draft
 */
async function isRefusedBy(day, draft) {
  const request = { day: day.name, name: draft.name };
  const bytes = draft.file ?? utf8(draft.text);
  const { error } = await quickWorker.attempt("Reading", "read", request, bytes);
  return error instanceof Refusal;
}

/**
 * @param {Day} day
 * @param {Draft} draft
 */
function openIn(day, draft) {
  if (day !== state.day) openDay(day);
  replace(draft);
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
