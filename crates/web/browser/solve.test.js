import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { comesTo, saved, scratch, visiting } from "./suite.js";
import { answersOf, commandLine, DAYS, sample, sampleText } from "./visit.js";

for (const day of DAYS) {
  visiting(`${day} gives the command line's answers`, async (visit) => {
    await visit.openDay(day);
    assert.deepEqual(await visit.answers(), answersOf(day, "--example"));
    if (!existsSync(sample(day))) return;
    await visit.paste(sampleText(day));
    assert.deepEqual(await visit.answers(), answersOf(day, sample(day)));
  });
}

visiting("a step count is typed as on the command line", async (visit) => {
  await visit.openDay("fish");
  await visit.paste(sampleText("fish"));
  await visit.field("Steps of part 1").fill("1e2");
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish"), "--steps", "100"));
  await visit.field("Steps of part 1").fill("soon");
  await visit.sees("expected a whole number");
});

visiting("an example's answer does not pass for the visitor's", async (visit) => {
  const card = visit.page.locator(".card");
  await visit.openDay("fish");
  assert.deepEqual(await visit.answers(), ["25"]);
  assert.match(await card.innerText(), /example/);
  assert.doesNotMatch(await card.innerText(), /Copy/);
  await visit.paste(sampleText("fish"));
  await visit.answers();
  assert.match(await card.innerText(), /Copy/);
  assert.doesNotMatch(await card.innerText(), /example/);
});

visiting("messages and options name the page's fields, and no flag", async (visit) => {
  await visit.openDay("beam");
  assert.doesNotMatch(await visit.page.innerText("#side"), /--\w/);
  await visit.openDay("virus");
  await visit.paste("#...\n..#.\n");
  await visit.sees("the Start field set to X,Y");
  await visit.answers();
  assert.doesNotMatch(await visit.page.innerText("main"), /--\w/);
  await visit.paste(". . #\n#[.].\n. . .\n");
  await visit.sees("the Start field set to 1,1");
});

visiting("a dropped file is read as the command line reads it", async (visit) => {
  const text = sampleText("virus").replaceAll("\n", "\r\n");
  const bytes = [...Buffer.from(`\ufeff${text}`, "utf16le")];
  await visit.openDay("virus");
  const dataTransfer = await visit.page.evaluateHandle((contents) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(contents)], "notepad.txt"));
    return transfer;
  }, bytes);
  await visit.page.dispatchEvent("main", "drop", { dataTransfer });
  await visit.sees("notepad.txt");
  assert.deepEqual(await visit.answers(), answersOf("virus", sample("virus")));
  assert.deepEqual([...(await visit.save("Save the input")).bytes], bytes);
});

visiting("a bad file gets the command line's message, and its place is marked", async (visit) => {
  const [name, contents] = ["<img src=x>.txt", "...\n.|é\n...\n"];
  saved(name, contents);
  const [cause, line, caret] = commandLine("beam", [name], scratch).split("\n");
  await visit.openDay("beam");
  await visit.openFile(name, Buffer.from(contents));
  assert.deepEqual(await visit.answers(), ["–", "–"]);
  assert.equal(`error: ${await visit.page.textContent("#fault-cause")}`, cause);
  assert.equal(
    await visit.page.textContent("#fault-excerpt"),
    `${line.slice(4)}\n${caret.slice(4)}`,
  );
  assert.equal(await visit.page.textContent("mark"), "é");

  await visit.field("Input text").fill("...\n...");
  assert.deepEqual(await visit.answers(), ["3", "3"]);
  assert.ok(await visit.page.isHidden("#fault"));
});

visiting("a file past the limit is refused, and the input stays", async (visit) => {
  const before = await visit.text();
  const buffer = Buffer.alloc((8 << 20) + 1, ".");
  await visit.field("Input file").setInputFiles(saved("huge.txt", buffer));
  await visit.sees("huge.txt passes the page's limit of 8 MiB");
  assert.equal(await visit.text(), before);
});

visiting("a generated grid is the command line's", async (visit) => {
  await visit.openDay("virus");
  await visit.field("Size").fill("7x5");
  await visit.field("Seed").fill("9");
  await visit.press("Generate");
  await comesTo(visit.text, commandLine("virus", ["generate", "--size", "7x5", "--seed", "9"]));
  await visit.field("Size").fill("4097");
  await visit.press("Generate");
  await visit.sees("passes the limit");
});

visiting("a rejected answer is judged for each part, as explain does", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(sampleText("beam"));
  for (const answer of [answersOf("beam", sample("beam"))[1], "110"]) {
    await visit.field("Your answer").fill(answer);
    await visit.press("Ask why");
    const said = commandLine("beam", ["explain", sample("beam"), "--answer", answer]);
    for (const sentence of said.match(/\d+ is [a-z ]+ for part \d/g)) await visit.sees(sentence);
  }
});

visiting("a verdict goes when the answer or the input changes", async (visit) => {
  const verdict = () => visit.field("Explanation").textContent();
  await visit.openDay("beam");
  for (const change of [() => visit.field("Your answer").fill("4"), () => visit.paste("..\n..")]) {
    await visit.field("Your answer").fill("45");
    await visit.press("Ask why");
    await visit.sees("too low");
    await change();
    assert.equal(await verdict(), "");
  }
});
