// Paints tiles on the input.
//
// A stroke is on a picture of the input, which is step 0, and nothing moves under it. The camera is
// held where it was at the press, and `steady.js` keeps the page's layout still.

/** @import { Pair, Pose } from "./protocol.js" */
import { setText } from "./actions.js";
import { notify, showError } from "./notices.js";
import { inputBytes } from "./question.js";
import { state, update } from "./state.js";
import { quickWorker } from "./workers.js";

/** Painting is done in turn, since each call to the worker starts from the last one's text. */
let queue = Promise.resolve();

/** A line that is drawn with one tile. Undo takes all of it back. */
export class Stroke {
  #day = state.day;
  #draftId = state.draft.id;
  #glyph;
  #pose;
  #first;
  #last;
  /** @type {Pair[]} The cells that have not been sent to the worker yet. */
  #unpainted;
  #hasBegun = false;
  #hasTouchedInput;

  /**
   * Nothing changes before `paint` or `end`, so a stroke can be dropped if it turns out a pinch.
   *
   * @param {string} glyph
   * @param {Pair} cell
   * @param {Pose} pose Where the camera was when `cell` was pressed.
   */
  constructor(glyph, cell, pose) {
    this.#glyph = glyph;
    this.#pose = pose;
    this.#first = cell;
    this.#last = cell;
    this.#unpainted = [cell];
    this.#hasTouchedInput = isInInput(cell);
  }

  /** @param {Pair} cell */
  extendTo(cell) {
    for (const each of cellsAfter(this.#last, cell)) {
      this.#unpainted.push(each);
      this.#hasTouchedInput ||= isInInput(each);
    }
    this.#last = cell;
  }

  /** Paints the stroke so far. Cells that are added while the worker is busy go in one call. */
  paint() {
    if (state.draft.id !== this.#draftId) return;
    if (!this.#hasBegun) {
      this.#hasBegun = true;
      update({ isPainting: true, heldPose: this.#pose, step: 0, isPlaying: false });
    }
    queue = queue.then(() => this.#send()).catch(showError);
  }

  end() {
    this.paint();
    this.stop();
    if (!this.#hasTouchedInput) sayIsOutside(this.#first);
  }

  /** Ends the stroke without painting any more of it. */
  stop() {
    update({ isPainting: false });
  }

  async #send() {
    const cells = this.#unpainted.splice(0);
    const before = state.draft;
    if (before.id !== this.#draftId || cells.length === 0) return;
    const request = { day: this.#day.name, cells, glyph: this.#glyph };
    const { ok: text } = await quickWorker.call("Painting", "paint", request, inputBytes());
    if (state.draft !== before || text === before.text) return;
    setText(text, this, { heldPose: state.heldPose });
  }
}

/**
 * Whether a cell is in the input. Any cell may be, if the input's size is unknown.
 *
 * @param {Pair} cell
 */
export function isInInput([x, y]) {
  if (!state.size) return true;
  const [width, height] = state.size;
  return x >= 0 && x < width && y >= 0 && y < height;
}

/** @param {Pair} cell */
export function sayIsOutside(cell) {
  notify("bad", `The cell ${cell} is outside the input, which is ${state.size?.join("×")}.`);
}

/**
 * The cells of a straight line, without its first.
 *
 * @param {Pair} from
 * @param {Pair} to
 */
function cellsAfter([x, y], [toX, toY]) {
  const across = toX - x;
  const down = toY - y;
  const length = Math.max(Math.abs(across), Math.abs(down));
  /** @type {Pair[]} */
  const cells = [];
  for (let index = 1; index <= length; index++) {
    const share = index / length;
    cells.push([Math.round(x + share * across), Math.round(y + share * down)]);
  }
  return cells;
}
