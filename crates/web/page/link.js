// A link holds an input and a view of it, as gzipped JSON after the `#`. Browsers send that part
// to no server, and gzip's checksum detects a link that was cut short or changed.

import { openDay, replace } from "./actions.js";
import { fromBase64, fromUtf8, gunzip, gzip, toBase64, utf8 } from "./bytes.js";
import { grouped } from "./dom.js";
import { ensureInputFits, parseView } from "./draft.js";
import { notify } from "./notices.js";
import { state } from "./state.js";
import { days } from "./workers.js";

const PREFIX = "#share=";

/** In characters. Gzip expands at most about 1,000 times, so this also bounds unpacking. */
const MAX_LINK_LENGTH = 100_000;
const LIMIT = `the limit of ${grouped(MAX_LINK_LENGTH)} characters`;

/** A message quotes this many characters of a link's day. */
const MAX_NAME_LENGTH = 40;

export async function makeLink() {
  const { day, draft, part, styles, step } = state;
  // A file's name is private, so it stays out.
  const { text, steps, settings } = draft;
  const json = JSON.stringify({ day: day.name, text, steps, settings, part, styles, step });
  const fragment = PREFIX + toBase64(await gzip(utf8(json)));
  if (fragment.length > MAX_LINK_LENGTH) {
    throw new Error(`A link to this input would pass ${LIMIT}. Save it, and share the file.`);
  }
  return new URL(fragment, location.href).href;
}

/** Opens the link in the address bar, and removes it there so that a reload keeps later changes. */
export async function followLink() {
  const fragment = location.hash;
  if (!fragment.startsWith(PREFIX)) return;
  history.replaceState(null, "", location.href.split("#")[0]);
  if (fragment.length > MAX_LINK_LENGTH) throw new Error(`This link passes ${LIMIT}.`);

  const { name, draft, part, styles, step } = await unpack(fragment);
  ensureInputFits("This link's input", utf8(draft.text).length);
  const day = days.find((each) => each.name === name);
  if (!day || part > day.parts.length) {
    throw new Error(`This link is for part ${part} of “${name}”, which is not on this page.`);
  }
  openDay(day);
  const hadWork = state.draft.usedAt !== undefined;
  replace(draft, { part, styles, step });
  if (hadWork) {
    notify("good", "This is the link's input, with its options. Undo brings back yours.");
  }
}

/** @param {string} fragment */
async function unpack(fragment) {
  try {
    const bytes = await gunzip(fromBase64(fragment.slice(PREFIX.length)));
    const { day, text, steps, settings, part, styles, step } = JSON.parse(fromUtf8(bytes));
    const draft = { origin: "shared", name: "shared input", text, steps, settings };
    const view = parseView({ ...draft, part, styles, step });
    return { name: String(day).slice(0, MAX_NAME_LENGTH), ...view };
  } catch {
    throw new Error("This link is damaged. It may have been cut short; ask for it again.");
  }
}
