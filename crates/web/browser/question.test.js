// An answer or a verdict for another question than the puzzle's own says so, with the way back.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { answersOf, sample, sampleText } from "./visit.js";

const verdict = (visit) => visit.field("Explanation").innerText();
const card = (visit, part) =>
  visit.page
    .locator(".card")
    .nth(part - 1)
    .innerText();

async function ask(visit, answer) {
  await visit.field("Your answer").fill(answer);
  await visit.press("Ask why");
  await visit.field("Explanation").getByText(`${answer} is`).first().waitFor();
}

visiting("a verdict for a changed entry says so, and leads back", async (visit) => {
  const [right] = answersOf("beam", sample("beam"));
  await visit.openDay("beam");
  await visit.paste(sampleText("beam"));
  await visit.press("Use in part 1");
  await ask(visit, right);
  assert.match(await verdict(visit), /for changed options/);
  assert.match(
    await verdict(visit),
    /too low for part 1 with the entry \d+,\d+,\w+\. It is right with/,
  );
  assert.doesNotMatch(await verdict(visit), /mistake/);

  await visit.press("Reset them and ask again");
  await comesTo(() => verdict(visit), `${right} is right for part 1.`);
  assert.equal(await visit.option("Entry").inputValue(), "");
});

visiting("a verdict for a changed step count does not call it the puzzle's", async (visit) => {
  const [oneShort] = answersOf("virus", sample("virus"), "--part", "1", "--steps", "60");
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.field("Steps of part 1").fill("70");
  await ask(visit, oneShort);
  assert.match(await verdict(visit), /for part 1 after 70 steps/);
  assert.doesNotMatch(await verdict(visit), /puzzle asks for 70|`check`/);
});

visiting("a changed entry does not pass for part 1 in a new tab", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(sampleText("beam"));
  await visit.press("Use in part 1");
  const tab = await visit.newTab();
  assert.match(await card(tab, 1), /Changed options: entry \d+,\d+/);
  assert.doesNotMatch(await card(tab, 2), /Changed/);
  await tab.press("Reset the entry");
  assert.deepEqual(await tab.answers(), answersOf("beam", sample("beam")));
  assert.doesNotMatch(await card(tab, 1), /Changed/);
});

visiting("the puzzle's own step count is no change, however it is written", async (visit) => {
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.field("Steps of part 1").fill("1e3");
  await visit.answers();
  assert.match(await card(visit, 1), /Changed options: 1,000 steps/);
  await visit.field("Steps of part 1").fill("1e4");
  await visit.answers();
  assert.doesNotMatch(await card(visit, 1), /Changed/);
});

visiting("a verdict for the example says so, and leads back", async (visit) => {
  const [right] = answersOf("beam", sample("beam"));
  await visit.openDay("beam");
  await ask(visit, right);
  assert.match(await verdict(visit), /Paste yours.*too high for part 1 of the example/s);

  await visit.paste(sampleText("beam"));
  await visit.press("Example");
  await ask(visit, right);
  await visit.press("Go back to yours and ask again");
  await comesTo(() => verdict(visit), `${right} is right for part 1.`);
});

visiting("an example that is pasted is still called the example", async (visit) => {
  await visit.openDay("beam");
  const example = await visit.text();
  await visit.paste(sampleText("beam"));
  await visit.paste(example.trimEnd());
  await visit.answers();
  assert.match(await card(visit, 1), /example/);
  await visit.press("Back to yours");
  assert.equal(await visit.text(), sampleText("beam"));
});
