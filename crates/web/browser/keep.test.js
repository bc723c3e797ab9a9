import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { browser, comesTo, visiting } from "./suite.js";
import { sample, Visit } from "./visit.js";

async function copyLink(visit) {
  await visit.press("Copy a link to this grid and step");
  await visit.sees("The link is copied");
  return visit.clipboard();
}

visiting("a link reopens the grid, part, step and settings for someone else", async (visit) => {
  await visit.openDay("virus");
  await visit.paste(readFileSync(sample("virus"), "utf8"));
  await visit.page.getByRole("textbox", { name: "Start" }).fill("2,3");
  await visit.field("Steps of part 2").fill("5000");
  await visit.choose("Part 2");
  await visit.reaches(5000);
  await visit.goTo(1234);

  const other = await Visit.begin(browser, { url: await copyLink(visit) });
  await other.reaches(1234);
  assert.equal(await other.text(), await visit.text());
  assert.deepEqual(await other.answers(), await visit.answers());
  assert.equal(await other.picture(), await visit.picture());
  await other.page.context().close();
});

visiting(
  "a damaged, oversize or foreign link gets a message and changes nothing",
  async (visit) => {
    await visit.openDay("beam");
    await visit.paste("..\n..");
    const link = await copyLink(visit);
    const holding = (text) => `${link.split("=")[0]}=${gzipSync(text).toString("base64url")}`;
    const sound = { day: "beam", part: 1, styles: [], step: 0, text: ".", steps: [], settings: {} };
    for (const [url, message] of [
      [link.slice(0, -9), "This link is damaged"],
      [link + "A".repeat(100_000), "This link passes the limit"],
      [holding(JSON.stringify({ ...sound, text: 7 })), "This link is damaged"],
      [holding(".".repeat(20 << 20)), "passes the page's limit of 8 MiB"],
      [holding(JSON.stringify({ ...sound, day: "<b>eel</b>" })), "“<b>eel</b>”, which is not on"],
    ]) {
      await visit.page.goto(url);
      await visit.sees(message);
      assert.equal(await visit.text(), "..\n..");
    }
  },
);

visiting("an input outlasts another puzzle, an example and a reload", async (visit) => {
  const typed = ".|.\n...";
  await visit.openDay("beam");
  await visit.field("Input text").fill(typed);
  await visit.openDay("fish");
  await visit.openDay("beam");
  await visit.page.reload();
  await comesTo(visit.text, typed);

  await visit.press("Example");
  await visit.sees("Your last input is kept");
  await visit.page.reload();
  assert.deepEqual(await visit.answers(), ["46", "51"]);
  await visit.field("Earlier inputs").selectOption({ index: 1 });
  assert.equal(await visit.text(), typed);
});
