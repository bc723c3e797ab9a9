// Which day an input is for, by its characters alone. So an input with a flaw finds its day too.

/** @import { Day } from "./protocol.js" */
import { linesOf } from "./dom.js";
import { days } from "./workers.js";

/**
 * The day whose characters make up most of `text`. It is `open` unless another day is clearly ahead.
 *
 * @param {string} text
 * @param {Day} open
 */
export function dayOf(text, open) {
  // No day can be ahead of this, which saves counting in a large grid.
  if (hasExactly(text, charactersOf(open))) return open;

  const lines = linesOf(text.replaceAll(/[^\S\n]+/g, "")).filter((line) => line !== "");
  // A day without tiles may take any text, so nothing is sent to one.
  const candidates = days.filter((day) => day.glyphs !== null || day === open);
  const matches = candidates.map((day) => match(day, lines));
  const most = Math.max(...matches.map(({ count }) => count));
  if (most === 0) return open;

  // One day may have all of another's characters. A map of `.` and `#` is for virus, which has only
  // those, rather than for fish, whose tanks also have a fish.
  const leaders = matches.filter(({ count }) => count === most);
  const complete = leaders.filter(({ hasEveryCharacter }) => hasEveryCharacter);
  const best = complete.length > 0 ? complete : leaders;
  return best.length === 1 ? best[0].day : open;
}

/**
 * Whether `text` has each of `characters`, and nothing else but line breaks.
 *
 * @param {string} text
 * @param {string[]} characters
 */
function hasExactly(text, characters) {
  const hasOthers = anyBut([...characters, "\r", "\n"]).test(text);
  return !hasOthers && characters.every((character) => text.includes(character));
}

/**
 * Counts a day's characters in the rows of a text. A row is a line that mostly has them, so a
 * heading adds nothing. The count is 0 if most lines are no rows.
 *
 * @param {Day} day
 * @param {string[]} lines
 */
function match(day, lines) {
  const characters = charactersOf(day);
  const others = anyBut(characters);
  const rows = [];
  for (const line of lines) {
    const own = line.replaceAll(others, "");
    if (own.length > line.length / 2) rows.push(own);
  }
  const found = rows.length >= lines.length / 2 ? rows.join("") : "";
  const hasEveryCharacter = characters.every((character) => found.includes(character));
  return { day, count: found.length, hasEveryCharacter };
}

/**
 * A day's tiles or, if it has none, the characters of its examples.
 *
 * @param {Day} day
 */
function charactersOf(day) {
  const text = day.glyphs ?? day.examples.map((example) => example.text).join("");
  return [...new Set(text.replaceAll(/\s/g, ""))];
}

/**
 * A pattern for runs of any character that is not one of `characters`.
 *
 * @param {string[]} characters
 */
function anyBut(characters) {
  const escaped = characters.map((character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return new RegExp(`[^${escaped.join("")}]+`, "gu");
}
