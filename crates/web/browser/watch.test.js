import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { comesTo, scratch, visiting } from "./suite.js";
import { commandLine, PHONE } from "./visit.js";

const readout = (visit) => visit.field("Cell under the pointer").textContent();

/** How many CSS pixels wide a cell is. */
const cellSize = async (visit) => (await visit.placeOf(1, 0))[0] - (await visit.placeOf(0, 0))[0];

visiting("it plays to the end, and stepping back gives the earlier picture", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  await visit.goTo(14);
  const earlier = await visit.picture();

  await visit.press("Go to the start");
  await visit.reaches(0);
  await visit.field("Speed, in steps a second").selectOption("30/s");
  await visit.press("Play");
  await visit.reaches(15);
  await visit.page.getByRole("button", { name: "Play", exact: true }).waitFor();
  assert.equal(await visit.page.textContent("#so-far"), "25");
  assert.notEqual(await visit.picture(), earlier);

  await visit.press("Step back");
  await visit.reaches(14);
  assert.equal(await visit.picture(), earlier);
  await visit.field("Timeline").fill("3");
  await visit.reaches(3);
});

visiting("the keyboard steps, points and pauses", async (visit) => {
  await visit.openDay("virus");
  await visit.reaches(10_000);
  await visit.page.focus("#picture");
  await visit.page.keyboard.press("r");
  await visit.reaches(0);
  await visit.page.keyboard.press("Shift+ArrowUp");
  await comesTo(() => readout(visit), "1,1  .  carrier, heading up");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await visit.page.keyboard.press(key);
  await visit.reaches(1);
  await comesTo(() => readout(visit), "1,1  #  infected");

  const label = () => visit.page.getAttribute("#play", "aria-label");
  await visit.field("Speed, in steps a second").selectOption("1/s");
  await visit.page.press("#picture", " ");
  await comesTo(label, "Pause");
  await visit.page.press("#picture", " ");
  await comesTo(label, "Play");
});

visiting("a step past the limit is refused", async (visit) => {
  await visit.openDay("virus");
  await visit.reaches(10_000);
  await visit.field("Go to step").fill("1e18");
  await visit.page.keyboard.press("Enter");
  await visit.sees("The limit for this input is");
});

visiting("the mouse points, pans and zooms, and Fit undoes that", async (visit) => {
  const { mouse } = visit.page;
  await visit.openDay("beam");
  await visit.goTo(0);
  const [[x, y], size] = [await visit.placeOf(1, 0), await cellSize(visit)];
  await mouse.move(x, y);
  await comesTo(() => readout(visit), "1,0  |  splitter");
  assert.match(await visit.field("Legend").textContent(), /floor.*mirror/);

  await mouse.down();
  await mouse.move(x + 50, y + 30);
  await mouse.up();
  await comesTo(() => visit.placeOf(1, 0), [x + 50, y + 30]);
  await mouse.wheel(0, 150);
  await comesTo(async () => (await cellSize(visit)) < size, true);
  await visit.press("Fit");
  await comesTo(() => visit.placeOf(1, 0), [x, y]);
});

visiting("a PNG and a GIF are those that render makes", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  for (const format of ["png", "gif"]) {
    const rendered = join(scratch, `fish.${format}`);
    commandLine("fish", ["render", "--example", "--output", rendered]);
    const file = await visit.save(`Save a ${format.toUpperCase()}`);
    assert.ok(readFileSync(file).equals(readFileSync(rendered)), format);
  }
});

visiting(
  "on a phone nothing sticks out, and two fingers zoom",
  async (visit) => {
    for (const day of ["fish", "virus", "beam"]) {
      await visit.openDay(day);
      await visit.answers();
      assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), 390);
    }
    await visit.goTo(0);
    const [[x, y], size] = [await visit.placeOf(5, 5), await cellSize(visit)];
    const screen = await visit.page.context().newCDPSession(visit.page);
    const touch = (type, ...offsets) => {
      const touchPoints = offsets.map((offset, id) => ({ id, x: x + offset, y }));
      return screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", -30, 30);
    await touch("touchMove", -60, 60);
    await touch("touchEnd");
    await comesTo(async () => Math.round((await cellSize(visit)) / size), 2);
  },
  PHONE,
);
