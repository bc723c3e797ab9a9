// A link that holds an input and a view of it: JSON, gzipped, after the `#`. Browsers send that
// part to no server, and gzip's checksum gives away a link that was cut or changed.

import { fromBase64, gunzip, gzip, textOf, toBase64, utf8 } from "./bytes.js";
import { grouped } from "./dom.js";
import { checked, portable } from "./draft.js";
import { days } from "./engine.js";
import { ensureInputFits, MAX_INPUT_BYTES, MAX_LINK_LENGTH } from "./limits.js";
import { desk, openDay, replace, setStyles, watchPart } from "./model.js";
import * as player from "./player.js";

const PREFIX = "#share=";
const LIMIT = `the limit of ${grouped(MAX_LINK_LENGTH)} characters`;

export async function makeLink() {
  const { day, draft, part, styles } = desk;
  // The name of a file is nobody else's business.
  const shared = { ...portable(draft), name: "", day: day.name, part, styles, step: player.wanted };
  const fragment = PREFIX + toBase64(await gzip(utf8(JSON.stringify(shared))));
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error(`A link to this input would pass ${LIMIT}. Save it, and share the file.`);
  }
  return new URL(fragment, location.href).href;
}

/** Opens the link in the address bar, and takes it out so that a reload keeps later changes. */
export async function followLink() {
  const fragment = location.hash;
  if (!fragment.startsWith(PREFIX)) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  if (fragment.length > MAX_LINK_LENGTH) throw new Error(`This link passes ${LIMIT}.`);

  const { name, draft, part, styles, step } = await unpack(fragment).catch((error) => {
    if (error instanceof RangeError) ensureInputFits("This link's input", Infinity);
    throw new Error("This link is damaged. It may have been cut short; ask for it again.");
  });
  const day = days.find((each) => each.name === name);
  if (!day || part > day.parts.length) {
    throw new Error(`This link is for part ${part} of “${name}”, which is not on this page.`);
  }
  openDay(day);
  replace(draft);
  watchPart(part);
  setStyles(styles);
  player.goTo(step);
}

/** @param {string} fragment */
async function unpack(fragment) {
  const bytes = await gunzip(fromBase64(fragment.slice(PREFIX.length)), MAX_INPUT_BYTES);
  const { day, part, styles, step, ...draft } = JSON.parse(textOf(bytes));
  const counts = [part, step ?? 0];
  if (!counts.every(Number.isSafeInteger) || part < 1 || step < 0) throw new TypeError("no link");
  return {
    name: String(day).slice(0, 40),
    draft: checked({ ...draft, name: "shared input", isOwn: true }),
    part: Number(part),
    styles: Array.from(styles, String),
    step: /** @type {number | null} */ (step ?? null),
  };
}
