import assert from "node:assert/strict";
import { comesTo, saved, visiting } from "./suite.js";
import { answersOf } from "./visit.js";

visiting("a stroke is painted, answered and undone as one", async (visit) => {
  const [before, after] = ["....\n....\n....\n", ".\\\\\\\n....\n....\n"];
  await visit.openDay("beam");
  await visit.paste(before);
  await visit.choose("Paint mirror \\");
  await visit.reaches(0);
  await visit.page.mouse.move(...(await visit.placeOf(1, 0)));
  await visit.page.mouse.down();
  await visit.page.mouse.move(...(await visit.placeOf(5, 0)), { steps: 3 });
  await visit.page.mouse.up();
  await comesTo(visit.text, after);
  assert.deepEqual(await visit.answers(), answersOf("beam", saved("painted.txt", after)));

  await visit.press("Undo");
  assert.equal(await visit.text(), before);
  assert.deepEqual(await visit.answers(), ["4", "4"]);
  await visit.press("Redo");
  assert.equal(await visit.text(), after);
});

visiting("a tank that has lost its fish can be given another, by keyboard", async (visit) => {
  await visit.openDay("fish");
  await visit.paste("...\n...\n...\n");
  await visit.sees("the tank has no fish");
  await visit.choose("Paint fish ^");
  await visit.reaches(0);
  await visit.page.press("#picture", "Shift+ArrowUp");
  await visit.page.keyboard.press("Shift+ArrowRight");
  await visit.page.keyboard.press("Enter");
  await comesTo(visit.text, "...\n..^\n...\n");
  assert.deepEqual(await visit.answers(), answersOf("fish", saved("tank.txt", await visit.text())));
});

visiting("an entry is picked on the rim, and the best one can be taken", async (visit) => {
  await visit.openDay("beam");
  await visit.choose("Entry");
  await visit.goTo(0);
  await visit.click(9, 4);
  assert.equal(await visit.option("Entry").inputValue(), "9,4,left");
  assert.deepEqual(await visit.answers(), answersOf("beam", "--example", "--entry", "9,4,left"));
  await visit.press("Use in part 1");
  assert.deepEqual(await visit.answers(), ["51", "51"]);
  await visit.press("Reset the entry");
  assert.deepEqual(await visit.answers(), ["46", "51"]);
});

visiting("a map with no centre is shown, so that a start can be picked", async (visit) => {
  const map = "#...\n..#.\n";
  await visit.openDay("virus");
  await visit.paste(map);
  await visit.sees("has no centre");
  await visit.choose("Start");
  await visit.reaches(0);
  await visit.click(3, 1);
  const expected = answersOf("virus", saved("even.txt", map), "--start", "3,1");
  assert.deepEqual(await visit.answers(), expected);
});

visiting("a brush turns off a style that would hide its work", async (visit) => {
  const style = visit.page.getByRole("checkbox");
  await visit.openDay("beam");
  await style.check();
  await visit.choose("Paint mirror /");
  await visit.reaches(0);
  await visit.page.mouse.move(0, 0);
  const before = await visit.picture();
  await visit.click(2, 4);
  await visit.page.mouse.move(0, 0);
  await comesTo(async () => (await visit.text()).split("\n")[4], "../.......");
  await visit.reaches(0);
  assert.notEqual(await visit.picture(), before);
  assert.equal(await style.isChecked(), false);
  await style.check();
  assert.ok(await visit.field("Move the picture").isChecked());
});

visiting("virus shows where its input ends, and refuses a press outside", async (visit) => {
  await visit.openDay("virus");
  const text = await visit.text();
  const answers = await visit.answers();
  for (const tool of ["Start", "Paint infected #"]) {
    await visit.choose(tool);
    await visit.reaches(0);
    await visit.click(-1, 1);
    assert.deepEqual([await visit.text(), await visit.answers()], [text, answers]);
    await visit.sees("The cell -1,1 is outside the input, which is 3×3");
  }
  await visit.sees("edge of the input");
  const [x, y] = await visit.placeOf(2, 2);
  const size = await visit.cellSize();
  const colourOfEdge = (canvas, place) => {
    const { left, top } = canvas.getBoundingClientRect();
    return [...canvas.getContext("2d").getImageData(place[0] - left, place[1] - top, 1, 1).data];
  };
  const [red] = await visit.page.locator("#picture").evaluate(colourOfEdge, [x + size / 2, y]);
  assert.ok(red > 100, "the edge is light, among dark cells");
});

visiting("Enter paints the marked cell, whatever marked it", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("...\n...\n...\n");
  await visit.choose("Paint mirror /");
  await visit.reaches(0);
  await visit.page.press("#picture", "Shift+ArrowUp");
  await visit.page.mouse.move(...(await visit.placeOf(2, 0)));
  await visit.key("Enter");
  await comesTo(visit.text, "../\n...\n...\n");
});

visiting("the pointer's mark does not survive a change of day", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  const unmarked = await visit.picture();
  await visit.openDay("beam");
  await visit.goTo(0);
  await visit.page.press("#picture", "Shift+ArrowUp");
  await visit.openDay("fish");
  await visit.reaches(15);
  assert.ok((await visit.picture()) === unmarked);
});
