// Two tabs do things in a seeded random order, and no pasted input may get lost.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { linkTo } from "./visit.js";

const ACTIONS = 70;

/** The number of pasted inputs that `docs/web.md` promises to keep for each day. */
const KEPT = 20;

/** For each day, a tile that no other day has. */
const TILES = { beam: "|", fish: ">" };

/** Gives a function that picks from a list, by the Park–Miller generator. */
function picker(seed) {
  return (list) => list[(seed = (seed * 48_271) % 2_147_483_647) % list.length];
}

for (const seed of (process.env.SEEDS ?? "1 2").split(" ").map(Number)) {
  visiting(`every pasted input is still reachable, with seed ${seed}`, async (visit) => {
    const pick = picker(seed);
    const days = Object.keys(TILES);
    const tabs = [visit, await visit.newTab()];
    for (const tab of tabs) await tab.openDay(pick(days));

    const pasted = { beam: [], fish: [] };
    let grids = 0;
    const newGrid = (day) => {
      const row = (++grids).toString(2).padStart(7, 0).replaceAll(0, ".").replaceAll(1, TILES[day]);
      return `${row}\n.......\n`;
    };
    /** Sometimes into the wrong day, which must pass it on. */
    const paste = async (tab) => {
      const day = pick(days);
      const text = newGrid(day);
      await tab.pasteAtCaret(text);
      await comesTo(async () => (await tab.chosen("Puzzle")).toLowerCase(), day);
      assert.equal(await tab.text(), text);
      pasted[day].push(text);
    };
    const type =
      (...keys) =>
      async (tab) => {
        for (const key of keys) await tab.field("Input text").press(key);
      };
    const followLink = async (tab) => {
      const day = pick(days);
      const text = pick([newGrid(day), ...pasted[day]]);
      await tab.page.goto(linkTo({ day, text }));
      await tab.page.waitForFunction(() => location.hash === "");
      await comesTo(
        async () => [await tab.page.textContent("#input-name"), await tab.text()],
        ["shared input", text],
      );
    };
    const actions = [
      paste,
      paste,
      followLink,
      type("ControlOrMeta+End", "."),
      type("Backspace"),
      type("ControlOrMeta+a", "Delete"),
      type("ControlOrMeta+z"),
      type("ControlOrMeta+z", "ControlOrMeta+z", "ControlOrMeta+y"),
      (tab) => tab.press("Example"),
      (tab) => tab.openDay(pick(days)),
      (tab) => tab.reload(),
    ];
    for (let count = 0; count < ACTIONS; count++) await pick(actions)(pick(tabs));

    const last = await visit.newTab();
    for (const tab of tabs) await tab.page.close();
    for (const day of days) {
      await last.openDay(day);
      assert.ok(pasted[day].length > 0);
      const { texts } = await last.earlier();
      assert.deepEqual(
        pasted[day].slice(-KEPT).filter((text) => !texts.includes(text)),
        [],
      );
      const oldest = pasted[day].slice(-KEPT)[0];
      await last.openEarlier(texts.indexOf(oldest));
      assert.equal(await last.text(), oldest);
    }
  });
}
