// The dialog that lists the day's stored inputs.

/** @import { Draft } from "./draft.js" */
import { replace } from "./actions.js";
import { utf8 } from "./bytes.js";
import { byId, capitalised, find, fromTemplate, lineCount, linesOf, make } from "./dom.js";
import { Cancellation } from "./errors.js";
import { changedOptions, parts, query } from "./question.js";
import { state, watch } from "./state.js";
import { add, forget, inputsOf } from "./store.js";
import { RustWorker } from "./workers.js";

/** How many characters of an input its row shows. */
const EXCERPT_LENGTH = 80;

const dialog = find("earlier", HTMLDialogElement);
const times = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
const worker = new RustWorker();

/**
 * What has been forgotten since the dialog opened. Each keeps its row, so that it can be brought
 * back, and so that no other row slides under a second click.
 *
 * @type {{ day: string, draft: Draft }[]}
 */
let forgotten = [];

byId("show-earlier").addEventListener("click", () => {
  forgotten = [];
  showList();
});
dialog.addEventListener("close", () => {
  if (!dialog.open) worker.cancel();
});

// A paste, here or in another tab, changes the list.
watch(["day", "draft"], refresh);
addEventListener("storage", refresh);

function refresh() {
  if (dialog.open) showList();
}

/**
 * @param {Draft} a
 * @param {Draft} b
 */
const isSameInput = (a, b) => a.origin === b.origin && a.text === b.text;

function showList() {
  worker.cancel();
  const day = state.day.name;
  const stored = inputsOf(day);
  const rows = stored.map((draft) => new Row(day, draft, false));
  for (const { draft, day: itsDay } of forgotten) {
    const isGone = itsDay === day && !stored.some((each) => isSameInput(each, draft));
    if (isGone) rows.push(new Row(day, draft, true));
  }
  rows.sort((a, b) => Number(b.draft.time) - Number(a.draft.time));
  byId("earlier-day").textContent = capitalised(day);
  byId("earlier-list").replaceChildren(...rows.map((row) => row.element));
  showAnswers(rows);
}

class Row {
  /**
   * @param {string} day
   * @param {Draft} draft
   * @param {boolean} isForgotten
   */
  constructor(day, draft, isForgotten) {
    const { name, text, time = 0 } = draft;
    const get = fromTemplate("earlier-input", {
      name,
      size: sizeOf(text),
      when: time > 0 ? times.format(time) : "time unknown",
      text: text.slice(0, EXCERPT_LENGTH),
    });
    this.day = day;
    this.draft = draft;
    this.element = get("li");
    this.answers = get("samp");
    get("em").hidden = !isSameInput(draft, state.draft);

    const changes = new Set(parts().flatMap((part) => changedOptions(part, draft)));
    if (changes.size > 0) {
      const words = `Opens with changed options: ${[...changes].join(" and ")}`;
      this.answers.after(make("span", { className: "caveat" }, words));
    }

    const [open, restore, remove] = this.element.querySelectorAll("button");
    this.restoreButton = restore;
    this.forgetButton = remove;
    open.onclick = () => replace(draft);
    restore.onclick = () => this.#restore();
    remove.onclick = () => this.#forget();
    this.element.classList.toggle("is-forgotten", isForgotten);
  }

  #forget() {
    const { day, draft } = this;
    forget(day, draft);
    forgotten = forgotten.filter((each) => !isSameInput(each.draft, draft));
    forgotten.push({ day, draft });
    this.element.classList.add("is-forgotten");
    this.restoreButton.focus();
  }

  #restore() {
    if (!add(this.day, this.draft)) {
      this.restoreButton.textContent = "The browser has no room for it. Try again";
      return;
    }
    this.element.classList.remove("is-forgotten");
    this.forgetButton.focus();
  }
}

/** @param {string} text */
function sizeOf(text) {
  const lines = linesOf(text);
  const width = lines[0].length;
  const isGrid = lines.every((line) => line.length === width);
  return isGrid ? `${width}×${lines.length}` : lineCount(lines);
}

/**
 * Real inputs look alike, so their answers tell them apart. These are for the puzzle's own
 * question, whatever options an input is stored with.
 *
 * @param {Row[]} rows
 */
async function showAnswers(rows) {
  for (const { draft, answers } of rows) {
    const found = [];
    for (const part of parts()) {
      const request = { ...query(part, draft), steps: "", settings: {} };
      const { ok, error } = await worker.attempt("Solving", "solve", request, utf8(draft.text));
      if (error instanceof Cancellation) return;
      const title = parts().length > 1 ? `Part ${part}` : "Answer";
      if (!ok) continue;
      if (found.length > 0) found.push(" · ");
      found.push(make("span", {}, `${title}: ${ok.value}`));
    }
    if (found.length === 0) found.push("No answer");
    answers.replaceChildren(...found);
  }
}
