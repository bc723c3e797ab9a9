// Other browsers: Firefox itself, and Chromium made to act as WebKit and older Firefoxes do.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { comesTo, visiting } from "./suite.js";
import { answersOf, findBrowser, linkTo, PATIENCE, sample, sampleText } from "./visit.js";

// Playwright drives only its own build of Firefox, and Puppeteer drives the one that people have.
test("Firefox solves, plays, and keeps an input over a reload", async (context) => {
  const executablePath = findBrowser("FIREFOX", ["firefox-esr", "firefox"]);
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath, timeout: PATIENCE });
  context.after(() => firefox.close());
  const page = await firefox.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  const answers = () => page.$$eval("[aria-busy=false] .value", (all) => all.map((it) => it.value));
  const step = () => page.$eval("#picture", (canvas) => canvas.dataset.step);

  await page.goto(linkTo({ day: "virus", text: sampleText("virus"), step: 9_900 }));
  await comesTo(answers, answersOf("virus", sample("virus")));
  await comesTo(step, "9900");
  await page.click("#play");
  await comesTo(step, "10000");

  await page.click("#show-help");
  await page.click("#help button");
  assert.equal(await page.$("dialog[open]"), null);

  await page.focus("#text");
  await page.$eval("#text", (box) => box.select());
  await page.keyboard.type("..#\n#..\n...");
  await page.reload();
  await comesTo(answers, answersOf("virus", "--example"));
  assert.deepEqual(faults, []);
});

visiting("a link is copied where the clipboard is refused after an await", async (visit) => {
  await visit.page.evaluate(() => {
    for (const method of ["write", "writeText"]) {
      const allowed = navigator.clipboard[method].bind(navigator.clipboard);
      const isInClick = () => window.event?.type === "click";
      navigator.clipboard[method] = (data) => (isInClick() ? allowed(data) : Promise.reject());
    }
  });
  assert.match(await visit.copyLink(), /#share=/);
});

visiting("a link is offered as text where there is no clipboard", async (visit) => {
  await visit.page.evaluate(() => delete Navigator.prototype.clipboard);
  await visit.press("Copy a link to this grid and step");
  assert.match(await visit.option("Text to copy").inputValue(), /#share=/);
});

visiting("a link that would be too long is refused", async (visit) => {
  await visit.openDay("virus");
  await visit.field("Size").fill("1001");
  await visit.press("Generate");
  await visit.sees("1001×1001");
  await visit.press("Copy a link to this grid and step");
  await visit.sees("would pass the limit of 100,000 characters");
});

visiting("what is selected shows without the features that Firefox 115 lacks", async (visit) => {
  await visit.page.addInitScript(() => {
    const reflected = Object.keys(Element.prototype).filter((name) => /^(aria|role)/.test(name));
    for (const name of reflected) delete Element.prototype[name];
    delete window.ClipboardItem;
  });
  await visit.reload();
  await visit.openDay("virus");
  await visit.reaches(10_000);
  assert.doesNotMatch(await visit.page.textContent("style"), /\w:has\(/);
  assert.equal(await visit.page.getAttribute("#fit", "aria-pressed"), "true");
  await visit.press("Play");
  assert.ok(await visit.isPlaying());
  assert.match(await visit.copyLink(), /#share=/);
});
