// Nothing that a visitor gave the page may be lost.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { browser, comesTo, saved, visiting } from "./suite.js";
import { answersOf, linkTo, PAGE, sampleText, Visit } from "./visit.js";

/** A link and the contents of `localStorage`, as a page with the first storage format made them. */
const FORMAT_1 = JSON.parse(readFileSync(new URL("format-1.json", import.meta.url)));

/** A link and the contents of both storages, as a page with the second format made them. */
const FORMAT_2 = JSON.parse(readFileSync(new URL("format-2.json", import.meta.url)));

/** A different beam room for each number. */
const room = (number) =>
  `${number.toString(2).padStart(6, 0).replaceAll(0, ".").replaceAll(1, "|")}\n/.....\n`;

/** The step counts and settings that are filled in. */
async function optionsOf(visit) {
  const fields = visit.page.locator("#cards input, #options input[type=text]");
  const values = await fields.evaluateAll((all) => all.map(({ value }) => value));
  return values.filter(Boolean);
}

visiting("a tab that only looks cannot lose what another was given", async (visit) => {
  await visit.openDay("fish");
  const other = await visit.newTab();
  await other.openDay("fish");
  await other.paste(sampleText("fish"));
  await other.reload();
  const stored = await other.stored();

  await visit.reload();
  for (const day of ["virus", "beam", "fish"]) await visit.openDay(day);
  await visit.goTo(3);
  await other.page.close();
  await visit.reload();
  const third = await visit.newTab();
  assert.equal(await third.text(), sampleText("fish"));
  assert.deepEqual(await third.stored(), stored);
});

visiting("two tabs add to one history, and each reloads its own input", async (visit) => {
  const other = await visit.newTab();
  for (const [number, tab] of [visit, other, visit, other].entries()) {
    await tab.openDay("beam");
    await tab.paste(room(number));
  }
  await visit.reload();
  assert.equal(await visit.text(), room(2));
  assert.deepEqual((await visit.earlier()).texts, [3, 2, 1, 0].map(room));
});

visiting("clearing the box and pasting keeps the first input", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(room(1));
  await visit.key("ControlOrMeta+a");
  await visit.key("Delete");
  await visit.pasteAtCaret(room(2));
  assert.deepEqual((await visit.earlier()).texts, [room(2), room(1)]);
  await visit.press("Undo");
  assert.equal(await visit.text(), room(1));
});

visiting("a typed input outlasts another day, an example and a reload", async (visit) => {
  await visit.openDay("beam");
  await visit.field("Input text").press("ControlOrMeta+a");
  await visit.page.keyboard.type(".|.\n...");
  await visit.openDay("fish");
  await visit.openDay("beam");
  await visit.reload();
  assert.equal(await visit.text(), ".|.\n...");

  await visit.press("Example");
  await visit.reload();
  assert.deepEqual(await visit.answers(), ["46", "51"]);
  assert.deepEqual((await visit.earlier()).texts, [".|.\n..."]);
  await visit.openEarlier(0);
  assert.equal(await visit.text(), ".|.\n...");
});

visiting("a typed input outlasts being cleared with Backspace", async (visit) => {
  const typed = ".|.\n./.";
  await visit.openDay("beam");
  await visit.field("Input text").press("ControlOrMeta+a");
  await visit.page.keyboard.type(typed);
  for (let count = 0; count < typed.length; count++) await visit.key("Backspace");
  assert.equal(await visit.text(), "");
  await visit.reload();
  assert.deepEqual((await visit.earlier()).texts, [typed]);
  assert.equal(await visit.text(), typed);
});

visiting("typing that passes through an earlier input leaves that stored", async (visit) => {
  await visit.openDay("beam");
  for (const typed of [".|", ".|\n.."]) {
    await visit.field("Input text").press("ControlOrMeta+a");
    await visit.page.keyboard.type(typed);
  }
  assert.deepEqual((await visit.earlier()).texts, [".|\n..", ".|"]);
});

visiting("an input method stores one input, however many keys it takes", async (visit) => {
  await visit.openDay("beam");
  await visit.field("Input text").press("ControlOrMeta+a");
  const keyboard = await visit.page.context().newCDPSession(visit.page);
  for (const text of [".", ".|", ".|.", ".|./"]) {
    const caret = { selectionStart: text.length, selectionEnd: text.length };
    await keyboard.send("Input.imeSetComposition", { text, ...caret });
  }
  await keyboard.send("Input.insertText", { text: ".|./" });
  assert.deepEqual((await visit.earlier()).texts, [".|./"]);
});

visiting("the page does not promise that a browser keeps inputs", async (visit) => {
  await visit.press("Help");
  await visit.sees(/Safari deletes them.*Firefox does not find them/);
});

visiting(
  "earlier inputs show their size and time, and the keyboard reaches each",
  async (visit) => {
    await visit.openDay("beam");
    for (const text of ["..\n..\n", "...\n...\n", "....\n..\n", "|\n|\n|\n"])
      await visit.paste(text);
    const { labels } = await visit.earlier();
    assert.deepEqual(
      labels.map((label) => label.split(" · ")[1]),
      ["1×3", "2 lines", "3×2", "2×2"],
    );
    for (const label of labels) assert.match(label, /\d:\d\d:\d\d/);

    // From the button that opens the list, past Close, and two stops to a row.
    for (const key of ["Shift+Tab", "Tab", "Enter", ...Array(5).fill("Tab"), "Enter"])
      await visit.key(key);
    assert.equal(await visit.text(), "...\n...\n");
  },
);

visiting("the limit drops the oldest paste, and edits drop none", async (visit) => {
  await visit.openDay("beam");
  const rooms = Array.from({ length: 23 }, (_, number) => room(number));
  for (const text of rooms) {
    await visit.paste(text);
    await visit.key("-");
  }
  const pasted = (await visit.earlier()).texts.filter((text) => !text.includes("-"));
  assert.deepEqual(pasted, rooms.slice(-21).reverse());
});

visiting("an input with no room is reported, and forgetting another makes room", async (visit) => {
  const wide = (glyph) => Buffer.from(`${glyph.padEnd(1700, ".")}\n`.repeat(1700));
  await visit.openDay("beam");
  await visit.openFile("first.txt", wide("|"));
  await visit.openFile("second.txt", wide("-"));
  await visit.sees("The browser would not store this input");
  await visit.press("Earlier inputs…");
  await visit.press("Forget");
  await visit.press("Close");
  await visit.field("Input file").setInputFiles(saved("again.txt", wide("-")));
  await visit.sees("again.txt");
  assert.match((await visit.earlier()).labels.join(), /^again.txt · 1700×1700/);
});

visiting("the page works in a browser that stores nothing", async (visit) => {
  await visit.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("storage is off", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await visit.reload();
  await visit.openDay("beam");
  await visit.paste("..\n..");
  await visit.sees("The browser would not store this input");
  assert.deepEqual(await visit.answers(), ["2", "2"]);

  await visit.paste(sampleText("fish"));
  await visit.sees("so it is open in Fish");
  assert.match(await visit.notice(), /The browser would not store this input/);
});

visiting("a link reopens the grid, part, step and settings for someone else", async (visit) => {
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.option("Start").fill("2,3");
  await visit.field("Steps of part 2").fill("5000");
  await visit.choose("Part 2");
  await visit.reaches(5000);
  await visit.goTo(1234);

  const other = await Visit.begin(browser, { url: await visit.copyLink() });
  await other.reaches(1234);
  assert.equal(await other.text(), await visit.text());
  assert.deepEqual(await other.answers(), await visit.answers());
  assert.equal(await other.picture(), await visit.picture());
  await other.page.context().close();
});

visiting("a reload after a link keeps its part and step", async (visit) => {
  await visit.page.goto(linkTo({ day: "beam", text: room(5), part: 2, step: 2 }));
  await comesTo(visit.text, room(5));
  await visit.reload();
  assert.equal(await visit.chosen("Part to watch"), "Part 2");
  await visit.reaches(2);
});

visiting("a link to the same grid says so, and can be undone", async (visit) => {
  const options = async () => [
    await visit.option("Entry").inputValue(),
    await visit.page.getByRole("checkbox").isChecked(),
  ];
  await visit.openDay("beam");
  await visit.paste(room(1));
  await visit.option("Entry").fill("1,0,down");
  await visit.page.getByRole("checkbox").check();
  await visit.page.goto(linkTo({ day: "beam", text: room(1) }));
  await visit.sees("Undo brings back yours");
  assert.deepEqual(await options(), ["", false]);
  await visit.press("Undo");
  assert.deepEqual(await options(), ["1,0,down", true]);
  await visit.press("Undo");
  assert.deepEqual([await visit.text(), await options()], [room(1), ["", true]]);
});

visiting("no number of links pushes out the visitor's own input", async (visit) => {
  await visit.openDay("beam");
  await visit.paste(room(63));
  for (let number = 0; number < 25; number++) {
    await visit.page.goto(linkTo({ day: "beam", text: room(number) }));
    await comesTo(visit.text, room(number));
  }
  assert.deepEqual((await visit.earlier()).texts, [room(63)]);
});

visiting(
  "a damaged, oversize or foreign link gets a message and changes nothing",
  async (visit) => {
    await visit.openDay("beam");
    await visit.paste("..\n..");
    const link = await visit.copyLink();
    for (const [url, message] of [
      [link.slice(0, -9), "This link is damaged"],
      [link + "A".repeat(100_000), "This link passes the limit"],
      [linkTo({ day: "beam", text: 7 }), "This link is damaged"],
      [linkTo({ day: "beam", text: ".".repeat(20 << 20) }), "passes the page's limit of 8 MiB"],
      [linkTo({ day: "<b>eel</b>", text: "." }), "“<b>eel</b>”, which is not on"],
    ]) {
      await visit.page.goto(url);
      await visit.sees(message);
      assert.equal(await visit.text(), "..\n..");
    }
  },
);

visiting("a link of the first format opens", async (visit) => {
  const tab = await visit.newTab(PAGE + FORMAT_1.link);
  await tab.reaches(123);
  const words = [
    saved("even.txt", "#...\n..#.\n"),
    "--start",
    "3,1",
    "--part",
    "2",
    "--steps",
    "500",
  ];
  assert.equal((await tab.answers())[1], answersOf("virus", ...words)[0]);
});

visiting("a link of the second page opens", async (visit) => {
  const tab = await visit.newTab(PAGE + FORMAT_2.link);
  await tab.reaches(123);
  assert.equal(await tab.text(), "#...\n..#.\n");
  assert.deepEqual(await optionsOf(tab), ["500", "3,1"]);
});

visiting("every input of the second format opens whole", async (visit) => {
  await visit.page.addInitScript((stored) => {
    Object.assign(localStorage, stored.localStorage);
    Object.assign(sessionStorage, stored.sessionStorage);
  }, FORMAT_2);
  await visit.reload();
  assert.equal(await visit.chosen("Puzzle"), "Virus");
  await visit.reaches(123);

  for (const [key, json] of Object.entries(FORMAT_2.localStorage)) {
    const [, day, text] = /^grid-puzzles:2\/(\w+)\/\w+\/(.*)$/s.exec(key);
    const { name, steps, settings } = JSON.parse(json);
    await visit.openDay(day);
    const { texts } = await visit.earlier();
    await visit.openEarlier(texts.indexOf(text));
    assert.equal(await visit.text(), text);
    assert.equal(await visit.page.textContent("#input-name"), name);
    assert.deepEqual(
      await optionsOf(visit),
      [...steps, ...Object.values(settings)].filter(Boolean),
    );
  }
});

for (const storage of ["localStorage", "sessionStorage"]) {
  visiting(`every input of the first format in ${storage} opens whole`, async (visit) => {
    const fill = ([name, items]) => void Object.assign(window[name], items);
    await visit.page.evaluate(fill, [storage, FORMAT_1.storage]);
    await visit.reload();
    const tab = await visit.newTab();
    assert.equal(await tab.chosen("Puzzle"), "Virus");
    for (const day of ["beam", "fish", "virus"]) {
      const { draft, earlier } = JSON.parse(FORMAT_1.storage[`grid-puzzles/${day}`]);
      await tab.openDay(day);
      for (const [index, { name, text, steps, settings }] of [draft, ...earlier].entries()) {
        if (index > 0) await tab.openEarlier(index);
        assert.deepEqual(
          [await tab.page.textContent("#input-name"), await tab.text()],
          [name, text],
        );
        assert.deepEqual(
          await optionsOf(tab),
          [...steps, ...Object.values(settings)].filter(Boolean),
        );
      }
    }
  });
}

visiting("an input too large for a reload does not cost another day its input", async (visit) => {
  await visit.page.goto(linkTo({ day: "virus", text: "#..\n...\n...\n" }));
  await comesTo(visit.text, "#..\n...\n...\n");
  await visit.openDay("beam");
  await visit.openFile("huge.txt", Buffer.from(`${".".repeat(2500)}\n`.repeat(2500)));
  await visit.reload();
  await visit.openDay("virus");
  assert.equal(await visit.text(), "#..\n...\n...\n");
});

visiting("another tab's input does not open at this tab's step of the example", async (visit) => {
  await visit.openDay("fish");
  await visit.goTo(3);
  const other = await visit.newTab();
  await other.openDay("fish");
  await other.paste(sampleText("fish"));
  await comesTo(async () => Object.keys(await visit.stored()).length, 1);
  await visit.reload();
  await visit.reaches(60);
});
