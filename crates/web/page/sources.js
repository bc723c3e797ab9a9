// Where an input comes from, other than the keyboard: a file, an example, the generator, the past.

import { textOf } from "./bytes.js";
import { byId, capitalised, find, make } from "./dom.js";
import { draftOf, exampleOf } from "./draft.js";
import { clerk, Engine } from "./engine.js";
import { ensureInputFits } from "./limits.js";
import { changed, desk, replace } from "./model.js";
import { complain } from "./notices.js";

const generator = new Engine();
const picker = find("file", HTMLInputElement);
const size = find("generate-size", HTMLInputElement);
const seed = find("generate-seed", HTMLInputElement);
const earlier = find("earlier", HTMLSelectElement);

export function setUpSources() {
  byId("open-file").onclick = () => picker.click();
  picker.onchange = () => {
    open(picker.files?.[0]).catch(complain);
    picker.value = "";
  };
  acceptDrops();

  byId("generate").onsubmit = (event) => {
    event.preventDefault();
    generate().catch(complain);
  };
  earlier.onchange = () => replace(desk.earlier[earlier.selectedIndex - 1]);

  changed.listen((kind) => {
    if (kind === "day") showDay();
    if (kind === "day" || kind === "input") showEarlier();
  });
}

function showDay() {
  const { day } = desk;
  const buttons = day.examples.map((_, index) => {
    const example = exampleOf(day, index);
    return make("button", { onclick: () => replace(example) }, capitalised(example.name));
  });
  byId("examples").replaceChildren(...buttons);
  byId("generate").hidden = day.realSize === null;
  size.value = day.realSize ?? "";
}

function showEarlier() {
  const options = desk.earlier.map(({ name, text }) => {
    const beginning = text.slice(0, 100).trim().slice(0, 14);
    return make("option", {}, `${name}: ${beginning}…`);
  });
  earlier.replaceChildren(make("option", { disabled: true }, "Earlier inputs"), ...options);
  earlier.selectedIndex = 0;
  earlier.hidden = options.length === 0;
}

function acceptDrops() {
  /** @param {boolean} isOver */
  const highlight = (isOver) => document.body.classList.toggle("is-drop-target", isOver);
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    highlight(true);
  };
  document.ondragleave = () => highlight(false);
  document.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    highlight(false);
    open(file).catch(complain);
  };
}

/** @param {File | undefined} chosen */
async function open(chosen) {
  if (!chosen) return;
  ensureInputFits(chosen.name, chosen.size);
  const file = new Uint8Array(await chosen.arrayBuffer());
  const { bytes } = await clerk.call("Reading", "decode", {}, file);
  replace({ ...draftOf(chosen.name, textOf(bytes)), file });
}

async function generate() {
  const request = { day: desk.day.name, size: size.value, seed: seed.value };
  const { bytes } = await generator.call("Generating", "generate", request);
  if (desk.day.name !== request.day) return;
  replace({ ...draftOf(`generated, seed ${request.seed.trim()}`, textOf(bytes)), isOwn: false });
  seed.value = String(BigInt(request.seed) + 1n);
}
