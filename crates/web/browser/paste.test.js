// The answer must be for the grid that the visitor meant.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { answersOf, sample, sampleText } from "./visit.js";

const TANK = sampleText("fish");
const SHORTER = TANK.slice(TANK.indexOf("\n") + 1);

/** Each puts text at the caret. */
const ARRIVALS = {
  "a paste": (visit, text) => visit.pasteAtCaret(text),
  "a phone's keyboard": (visit, text) => visit.page.keyboard.insertText(text),
  async "an input method"(visit, text) {
    const keyboard = await visit.page.context().newCDPSession(visit.page);
    await keyboard.send("Input.imeSetComposition", {
      text: "x",
      selectionStart: 1,
      selectionEnd: 1,
    });
    await keyboard.send("Input.insertText", { text });
  },
  async "a drop"(visit, text) {
    const { x, y } = await visit.field("Input text").boundingBox();
    const mouse = await visit.page.context().newCDPSession(visit.page);
    const data = { items: [{ mimeType: "text/plain", data: text }], dragOperationsMask: 1 };
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await mouse.send("Input.dispatchDragEvent", { type, x: x + 40, y: y + 40, data });
    }
  },
};

for (const [way, arrive] of Object.entries(ARRIVALS)) {
  visiting(`several lines from ${way} replace the input`, async (visit) => {
    await visit.openDay("fish");
    await visit.paste(TANK);
    await arrive(visit, SHORTER);
    await visit.sees("100×99");
    assert.equal(await visit.text(), SHORTER);
    await visit.press("Undo");
    assert.equal((await visit.text()).replace(/x$/, ""), TANK);
  });
}

visiting("a clean grid replaces one with a stray title", async (visit) => {
  await visit.openDay("fish");
  await visit.paste(`My tank\n${TANK}`);
  await visit.sees("The input cannot be read");
  await visit.pasteAtCaret(TANK);
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish")));
});

visiting("undo after a paste brings back the last input whole", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("..\n.|\n");
  await visit.key("ControlOrMeta+End");
  await visit.page.keyboard.type("-.");
  await visit.pasteAtCaret("/..\n...\n...\n");
  for (const [key, text] of [
    ["z", "..\n.|\n-."],
    ["z", "..\n.|\n"],
    ["Shift+z", "..\n.|\n-."],
    ["y", "/..\n...\n...\n"],
  ]) {
    await visit.key(`ControlOrMeta+${key}`);
    assert.equal(await visit.text(), text);
  }
});

visiting("one line is pasted at the caret, unless everything is selected", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("..\n..\n");
  await visit.key("ControlOrMeta+Home");
  await visit.pasteAtCaret("/|\n");
  assert.equal(await visit.text(), "/|\n..\n..\n");
  await visit.paste("..\n");
  await visit.pasteAtCaret(".|");
  assert.equal(await visit.text(), "..\n.|");
});

visiting("a paste while the page starts is opened", async (visit) => {
  await visit.openDay("beam");
  await visit.page.evaluate((text) => navigator.clipboard.writeText(text), TANK);
  await visit.page.addInitScript(() => {
    const { compile } = WebAssembly;
    const held = new Promise((resolve) => (window.letItStart = resolve));
    WebAssembly.compile = (bytes) => held.then(() => compile(bytes));
  });
  await visit.page.reload({ waitUntil: "commit" });
  await visit.sees("Starting…");
  await visit.key("ControlOrMeta+v");
  await visit.page.evaluate(() => window.letItStart());
  await comesTo(visit.text, TANK);
  assert.equal(await visit.chosen("Puzzle"), "Fish");
});

visiting("typing in another day does not make Undo skip a pasted input", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("..\n.|\n");
  await visit.openDay("fish");
  await visit.field("Input text").press(".");
  await visit.openDay("beam");
  await visit.field("Input text").press(".");
  await visit.press("Undo");
  assert.equal(await visit.text(), "..\n.|\n");
});

visiting("a tank that is pasted into Beam opens in Fish, and says so", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("..\n.|\n");
  await visit.paste(TANK);
  await visit.sees("This input has the characters of Fish");
  assert.equal(await visit.chosen("Puzzle"), "Fish");
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish")));
  await visit.openDay("beam");
  assert.equal(await visit.text(), "..\n.|\n");
  assert.deepEqual((await visit.earlier()).texts, ["..\n.|\n"]);
});

visiting("an input stays if its characters fit several days, or if it was typed", async (visit) => {
  await visit.openDay("fish");
  await visit.paste("...\n...\n...\n");
  await visit.sees("the tank has no fish");
  await visit.key("ControlOrMeta+Home");
  await visit.key("Delete");
  await visit.key("/");
  assert.deepEqual(await visit.answers(), ["–"]);
  assert.deepEqual([await visit.chosen("Puzzle"), await visit.text()], ["Fish", "/..\n...\n...\n"]);
});

visiting("typing in an example keeps the steps and options that were set", async (visit) => {
  await visit.openDay("virus");
  await visit.field("Steps of part 1").fill("70");
  await visit.option("Start").fill("0,0");
  await visit.field("Input text").press("ControlOrMeta+End");
  await visit.page.keyboard.type("##.");
  assert.equal(await visit.field("Steps of part 1").inputValue(), "70");
  assert.equal(await visit.option("Start").inputValue(), "0,0");
});

visiting("typing over all of an example asks the puzzle's own step count", async (visit) => {
  await visit.openDay("fish");
  await visit.field("Input text").press("ControlOrMeta+a");
  await visit.page.keyboard.type(".>\n#.");
  assert.equal(await visit.text(), ".>\n#.");
  assert.equal(await visit.field("Steps of part 1").inputValue(), "");
});

visiting("several lines that are pasted into a field replace the input", async (visit) => {
  await visit.openDay("fish");
  await visit.page.evaluate((text) => navigator.clipboard.writeText(text), TANK);
  await visit.field("Steps of part 1").press("ControlOrMeta+v");
  assert.equal(await visit.text(), TANK);
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish")));

  await visit.page.evaluate(() => navigator.clipboard.writeText("7\n"));
  await visit.field("Steps of part 1").press("ControlOrMeta+v");
  assert.equal(await visit.text(), TANK);
  assert.deepEqual(await visit.answers(), answersOf("fish", sample("fish"), "--steps", "7"));
});

visiting("a pasted file is opened, and its name is not taken for the input", async (visit) => {
  await visit.openDay("fish");
  await visit.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.items.add(new File([text], "tank.txt"));
    clipboardData.setData("text/plain", "tank.txt");
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, TANK);
  await comesTo(visit.text, TANK);
});

visiting("dragging some of the box's own lines does not make them the input", async (visit) => {
  const text = "....\n.|..\n..-.\n....\n";
  await visit.openDay("beam");
  await visit.paste(text);
  await visit.field("Input text").evaluate((box) => box.setSelectionRange(0, 10));
  const { x, y } = await visit.field("Input text").boundingBox();
  await visit.page.mouse.move(x + 20, y + 16);
  await visit.page.mouse.down();
  await visit.page.mouse.move(x + 120, y + 100, { steps: 5 });
  await visit.page.mouse.up();
  assert.equal(await visit.text(), text);
});

visiting("a slow Generate does not replace what was pasted meanwhile", async (visit) => {
  await visit.openDay("fish");
  await visit.page.evaluate(async (text) => {
    const { receiveText } = await import("page/sources.js");
    const generating = document.getElementById("generate").onsubmit(new Event("submit"));
    await Promise.all([receiveText(text), generating]);
  }, TANK);
  assert.equal(await visit.text(), TANK);
});
