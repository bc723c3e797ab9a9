// A card for each part, kept answered.

/** @import { Answer } from "./protocol.js" */
import { byId, fill, make } from "./dom.js";
import { showFault, showSize } from "./editor.js";
import { Refusal, restartable } from "./engine.js";
import { changed, desk, edit, inputBytes, query, set, watchPart } from "./model.js";
import { copy, messageOf } from "./notices.js";
import { Signal } from "./signal.js";

/** @type {Card[]} */
let cards = [];

/** @type {Signal} */
export const answered = new Signal();

/**
 * @param {number} part
 * @param {string} name
 */
export const detailOf = (part, name) =>
  cards[part - 1]?.answer?.details.find((detail) => detail[0] === name)?.[1];

export function setUpAnswers() {
  changed.listen((kind) => {
    if (kind === "day") {
      cards = desk.day.parts.map((_, index) => new Card(index + 1));
      byId("cards").replaceChildren(...cards.map((card) => card.element));
    }
    for (const card of cards) card.showQuestion();
    if (kind !== "part" && kind !== "style") refresh();
  });
}

function refresh() {
  for (const card of cards) card.wait();
  solve();
}

const solve = restartable(async (engine, isStale) => {
  const input = inputBytes();
  try {
    const { ok: size } = await engine.call("Reading the input", "read", query(1), input);
    if (isStale()) return;
    showSize(size);
  } catch (error) {
    if (isStale()) return;
    showFault(error);
    const pointer = make("a", { href: "#fault" }, "The input cannot be read.");
    for (const card of cards) card.say(pointer.cloneNode(true));
    return;
  }
  for (const card of cards) {
    const { part } = card;
    const show = await engine.call(`Solving part ${part}`, "solve", query(part), input).then(
      (reply) => () => card.show(reply.ok),
      (error) => () => card.fail(error),
    );
    if (isStale()) return;
    show();
    answered.send();
  }
});

/**
 * @param {string} text
 * @param {() => void} onclick
 */
const link = (text, onclick) => make("button", { className: "link", onclick }, text);

class Card {
  /** @type {Answer | null} */
  answer = null;
  #value = make("output", { className: "value" });
  #notes = make("div", { className: "notes" });
  #copy = make("button", { className: "quiet" }, "Copy");
  #steps = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  #departures = make("div", { className: "departures" });

  /** @param {number} part */
  constructor(part) {
    const { counts, steps } = desk.day.parts[part - 1];
    const title = desk.day.parts.length > 1 ? `Part ${part}` : "Answer";
    this.part = part;
    this.#value.ariaLabel = `Answer to part ${part}`;
    this.#copy.ariaLabel = `Copy the answer to part ${part}`;
    this.#copy.onclick = () => copy(this.answer?.value ?? "", "The answer is copied.");
    this.#steps.ariaLabel = `Steps of part ${part}`;
    this.#steps.placeholder = steps ?? "";
    this.#steps.oninput = () => this.#askFor(this.#steps.value);

    const question = steps === null ? [counts] : [`${counts} after `, this.#steps, " steps"];
    this.element = make(
      "article",
      { className: "card" },
      make("header", {}, make("h3", {}, title), this.#copy),
      this.#value,
      make("p", { className: "counts" }, ...question),
      this.#notes,
      this.#departures,
    );
  }

  showQuestion() {
    const [typed, own] = [query(this.part).steps, this.#steps.placeholder];
    fill(this.#steps, typed);
    this.#steps.style.width = `${Math.min((typed || own).length, 20) + 2}ch`;

    // Whatever makes this another answer than the puzzle's is named, with a way back.
    const resets = desk.day.settings
      .filter(({ name, part }) => desk.draft.settings[name] && (part ?? this.part) === this.part)
      .map(({ name }) => link(`Reset the ${name}`, () => set(name, "")));
    if (typed && typed !== own)
      resets.push(link(`The puzzle asks for ${own}`, () => this.#askFor("")));
    this.#departures.replaceChildren(...resets);
    this.element.classList.toggle("is-watched", desk.part === this.part && cards.length > 1);
  }

  wait() {
    this.answer = null;
    this.element.ariaBusy = "true";
    this.#copy.disabled = true;
  }

  /** @param {Answer | null} answer */
  show(answer) {
    if (answer === null) return this.say("This part is not solved yet.");
    this.#finish(answer, ...answer.details.map(([name, value]) => this.#detail(name, value)));
  }

  /** @param {unknown} error */
  fail(error) {
    const retry = link("Try again", refresh);
    const message = make("span", { className: "bad" }, messageOf(error));
    this.say(message, ...(error instanceof Refusal ? [] : [" ", retry]));
  }

  /** @param {(Node | string)[]} contents What to say in place of an answer. */
  say(...contents) {
    this.#finish(null, make("p", {}, ...contents));
  }

  /**
   * @param {Answer | null} answer
   * @param {Node[]} notes
   */
  #finish(answer, ...notes) {
    const text = answer?.value ?? "–";
    this.answer = answer;
    this.#value.textContent = text;
    this.#value.classList.toggle("is-long", text.length > 10);
    this.#value.classList.toggle("is-picture", text.includes("\n"));
    this.#notes.replaceChildren(...notes);
    this.#copy.disabled = answer === null;
    this.element.ariaBusy = "false";
  }

  /**
   * A detail that is named after another part's setting is a value for it, such as the best one.
   *
   * @param {string} name
   * @param {string} value
   */
  #detail(name, value) {
    const line = make("p", {}, `${name} `, make("code", {}, value));
    const other = desk.day.settings.find((setting) => setting.name === name)?.part;
    if (other && other !== this.part) {
      const onclick = () => {
        set(name, value);
        watchPart(other);
      };
      line.append(" ", link(`Use in part ${other}`, onclick));
    }
    return line;
  }

  /** @param {string} count */
  #askFor(count) {
    const steps = cards.map((card) => (card === this ? count : query(card.part).steps));
    edit({ steps }, this);
  }
}
