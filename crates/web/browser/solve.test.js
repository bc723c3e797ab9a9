import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { comesTo, saved, scratch, visiting } from "./suite.js";
import { answersOf, commandLine, DAYS, sample } from "./visit.js";

for (const day of DAYS) {
  visiting(`${day} gives the command line's answers`, async (visit) => {
    await visit.openDay(day);
    assert.deepEqual(await visit.answers(), answersOf(day, "--example"));
    if (!existsSync(sample(day))) return;
    await visit.paste(readFileSync(sample(day), "utf8"));
    assert.deepEqual(await visit.answers(), answersOf(day, sample(day)));
  });
}

visiting("an answer can be copied, and the rules are a click away", async (visit) => {
  await visit.openDay("beam");
  await visit.press("Copy the answer to part 2");
  await comesTo(visit.clipboard, "51");
  await visit.press("Rules");
  await visit.page.getByRole("cell", { name: "goes straight on" }).first().waitFor();
});

visiting("typing over an example asks the puzzle's own step count", async (visit) => {
  await visit.openDay("fish");
  const text = readFileSync(sample("fish"), "utf8");
  await visit.field("Input text").fill(text);
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish")));

  await visit.field("Steps of part 1").fill("1e2");
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish"), "--steps", "100"));
  await visit.field("Steps of part 1").fill("soon");
  await visit.sees("expected a whole number");
});

visiting("a second grid pasted at the caret replaces the first", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("..\n..\n");
  await visit.page.evaluate(() => navigator.clipboard.writeText("|.\n..\n"));
  await visit.field("Input text").press("ControlOrMeta+v");
  await comesTo(visit.text, "|.\n..\n");
});

visiting("a dropped file is read as the command line reads it", async (visit) => {
  const text = readFileSync(sample("virus"), "utf8").replaceAll("\n", "\r\n");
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
  assert.deepEqual([...readFileSync(await visit.save("Save the input"))], bytes);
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

visiting("a rejected answer gets what explain says", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(readFileSync(sample("beam"), "utf8"));
  await visit.field("Your answer").fill("110");
  await visit.press("Ask why");
  const said = commandLine("beam", ["explain", sample("beam"), "--part", "1", "--answer", "110"]);
  await comesTo(() => visit.field("Explanation").textContent(), said.trimEnd());
});
