// An input opens in the day whose characters it mostly has, flawed or not, and is stored there.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { answersOf, sample, sampleText } from "./visit.js";

/** Each heading has characters of all three days. */
const FLAWS = {
  "a stray letter": (text) => `x${text}`,
  "a heading": (text) => `--- Day 22: Sporifica Virus #1 ---\n${text}`,
  "a short row": (text) => text.replace(/\n./, "\n"),
};

const TITLES = { beam: "Beam", fish: "Fish", virus: "Virus" };

for (const [flaw, spoil] of Object.entries(FLAWS)) {
  visiting(`an input with ${flaw} finds its day from any other`, async (visit) => {
    for (const [day, title] of Object.entries(TITLES)) {
      for (const other of Object.keys(TITLES).filter((each) => each !== day)) {
        await visit.openDay(other);
        const othersInput = await visit.text();
        await visit.paste(spoil(sampleText(day)));
        await comesTo(() => visit.chosen("Puzzle"), title);
        assert.equal(await visit.text(), spoil(sampleText(day)));
        await visit.sees("The input cannot be read");
        await visit.openDay(other);
        assert.equal(await visit.text(), othersInput);
      }
    }
    const keys = Object.keys(await visit.stored()).sort();
    const expected = Object.keys(TITLES).map(
      (day) => `grid-puzzles:2/${day}/given/${spoil(sampleText(day))}`,
    );
    assert.deepEqual(keys, expected);
  });
}

visiting("a tank is solved once its stray letter is deleted", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(`x${sampleText("fish")}`);
  await comesTo(() => visit.page.textContent("mark"), "x");
  await visit.field("Input text").press("ControlOrMeta+Home");
  await visit.key("Delete");
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish")));
});

visiting("a tile's other spelling counts for its day", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("#..\n.V.\n...\n");
  await comesTo(() => visit.chosen("Puzzle"), "Fish");
});

visiting("text that is no day's stays where it was pasted", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("# Notes\nfn main() -> Vec<u8> {\n...\n}\n");
  await visit.sees("The input cannot be read");
  assert.equal(await visit.chosen("Puzzle"), "Beam");
});
