import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { comesTo, scratch, visiting } from "./suite.js";
import { commandLine, sample, sampleText } from "./visit.js";

const readout = (visit) => visit.field("Cell under the pointer").textContent();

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

  await visit.field("Speed, in steps a second").selectOption("1/s");
  await visit.page.press("#picture", " ");
  await comesTo(visit.isPlaying, true);
  await visit.page.press("#picture", " ");
  await comesTo(visit.isPlaying, false);
});

visiting("the keys that Help lists for the camera work", async (visit) => {
  await visit.openDay("beam");
  await visit.goTo(0);
  await visit.key("e");
  await visit.reaches(33);
  const size = await visit.cellSize();
  for (const [key, sign] of Object.entries({ i: 1, z: 0, o: -1 })) {
    await visit.key(key);
    await comesTo(async () => Math.sign((await visit.cellSize()) - size), sign);
  }
  await visit.key("f");
  await comesTo(() => visit.page.getAttribute("#follow", "aria-pressed"), "true");
  await visit.key("?");
  await visit.sees("Play or pause");
});

visiting("the step field drops refused text, and gives up the keyboard", async (visit) => {
  const field = visit.field("Go to step");
  await visit.openDay("virus");
  await visit.reaches(10_000);
  for (const [text, message] of [
    ["1e18", "The limit for this input is"],
    ["soon", "expected a whole number"],
  ]) {
    await field.fill(text);
    await visit.key("Enter");
    await visit.sees(message);
    assert.equal(await field.inputValue(), "10,000");
  }
  await visit.goTo(5);
  await visit.key("ArrowRight");
  await visit.reaches(6);
  await field.fill("77");
  await visit.key("Escape");
  await visit.key("ArrowRight");
  await visit.reaches(7);
});

visiting("a refused input is not shown with the last one's step", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  await visit.paste("?\n?");
  await visit.sees("The input cannot be read");
  assert.doesNotMatch(await visit.page.innerText("#watch"), /15|25/);
});

visiting("an error notice does not outlive its cause", async (visit) => {
  await visit.openDay("virus");
  await visit.field("Size").fill("4");
  await visit.press("Generate");
  await visit.sees("both sides must be odd");
  await visit.field("Size").fill("5");
  await visit.press("Generate");
  await visit.sees("5×5");
  assert.equal(await visit.notice(), "");

  await visit.field("Go to step").fill("soon");
  await visit.key("Enter");
  await visit.sees("expected a whole number");
  await visit.goTo(3);
  assert.equal(await visit.notice(), "");
});

visiting("after a click on any control, Space plays and the arrows step", async (visit) => {
  await visit.openDay("virus");
  await visit.reaches(10_000);
  const clicks = [
    () => visit.page.getByRole("radio", { name: "Virus" }).click(),
    () => visit.page.getByRole("radio", { name: "Part 1" }).click(),
    () => visit.choose("Paint infected #"),
    () => visit.press("Zoom in"),
    () => visit.page.dblclick("#play"),
    () => visit.press("Help").then(() => visit.press("Close")),
  ];
  for (const click of clicks) {
    await visit.goTo(0);
    await click();
    await visit.key("r");
    await visit.reaches(0);
    await visit.key("ArrowRight");
    await visit.reaches(1);
    await click();
    await visit.key(" ");
    await comesTo(visit.isPlaying, true);
    await visit.key(" ");
    await comesTo(visit.isPlaying, false);
    assert.deepEqual(
      [await visit.chosen("Puzzle"), await visit.chosen("Part to watch")],
      ["Virus", "Part 1"],
    );
  }
});

visiting("a control that is reached with Tab keeps its own keys", async (visit) => {
  await visit.openDay("beam");
  await visit.choose("Part 1");
  await visit.press("Help");
  await visit.key("Escape");
  await visit.key("Tab");
  await visit.page.getByRole("radio", { name: "Part 1" }).press("ArrowRight");
  assert.equal(await visit.chosen("Part to watch"), "Part 2");
});

/** The step that the field, the slider and the picture each show, at one instant. */
const stepsShown = (visit) =>
  visit.page.evaluate(() => {
    const [field, slider, picture] = ["step", "timeline", "picture"].map((id) =>
      document.getElementById(id),
    );
    return [field.value.replaceAll(",", ""), slider.value, picture.dataset.step].map(Number);
  });

/** Starts a jump that takes tens of seconds, and waits for its Cancel button. */
async function jumpFar(visit) {
  await visit.openDay("fish");
  await visit.paste(sampleText("fish"));
  await visit.reaches(60);
  await visit.field("Go to step").fill("1e5");
  await visit.key("Enter");
  await visit.sees("Going to the step");
}

visiting("during a jump, the field, the slider and the picture show one step", async (visit) => {
  await jumpFar(visit);
  const steps = await stepsShown(visit);
  assert.deepEqual(steps, [steps[0], steps[0], steps[0]]);
  assert.ok(steps[0] > 60);
});

visiting("after a cancelled jump, a shorter count goes to its own step", async (visit) => {
  await jumpFar(visit);
  const [before] = await stepsShown(visit);
  await visit.press("Cancel");
  await comesTo(visit.notice, "");
  assert.ok((await stepsShown(visit))[0] >= before);
  assert.equal(await visit.page.textContent("#length"), "(past 60)");
  await visit.field("Steps of part 1").fill("20");
  await visit.reaches(20);
  assert.deepEqual(await stepsShown(visit), [20, 20, 20]);
  assert.equal(await visit.page.textContent("#length"), "of 20");
});

visiting("a cancelled part stays cancelled until it is asked again", async (visit) => {
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.field("Steps of part 2").fill("1e11");
  await visit.page.locator(".notice", { hasText: "Solving part 2" }).getByRole("button").click();
  await visit.sees("Cancelled.");
  await visit.field("Steps of part 1").fill("0");
  assert.deepEqual(await visit.answers(), ["0", "–"]);
  await visit.openDay("fish");
  await visit.openDay("virus");
  assert.deepEqual(await visit.answers(), ["0", "–"]);
  await visit.press("Try again");
  await visit.sees("Solving part 2");
});

visiting("a cancelled step count is no error, and a new tab does not start it", async (visit) => {
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.field("Steps of part 1").fill("70");
  await visit.field("Steps of part 2").fill("1e11");
  await visit.page.locator(".notice", { hasText: "Solving part 2" }).getByRole("button").click();
  await visit.sees("Cancelled.");
  assert.equal(await visit.page.locator(".bad:visible").count(), 0);
  const tab = await visit.newTab();
  assert.equal(await tab.field("Steps of part 1").inputValue(), "70");
  assert.equal(await tab.field("Steps of part 2").inputValue(), "");
});

visiting("the timeline takes its scale again when a drag ends", async (visit) => {
  const timeline = visit.field("Timeline");
  await visit.openDay("fish");
  await visit.reaches(15);
  await visit.goTo(300);
  const { x, y, height } = await timeline.boundingBox();
  await visit.page.mouse.move(x + 1, y + height / 2);
  await visit.page.mouse.down();
  await visit.reaches(0);
  await visit.page.mouse.up();
  await comesTo(() => timeline.getAttribute("max"), "15");
});

visiting("a double-click makes one GIF, and asks why once", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  await visit.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.tasks = [];
    Worker.prototype.postMessage = function (message) {
      window.tasks.push(/^\{"(gif|explain)"/.exec(message.request)?.[1]);
      postMessage.call(this, message);
    };
  });
  await visit.field("Your answer").fill("24");
  for (const name of ["Save a GIF", "Ask why"]) {
    await visit.page.getByRole("button", { name }).dblclick({ delay: 100 });
  }
  await visit.sees("too low");
  const tasks = await visit.page.evaluate(() => window.tasks.filter(Boolean));
  assert.deepEqual(tasks, ["gif", "explain"]);
});

visiting("the mouse points, pans and zooms, and Fit undoes that", async (visit) => {
  const { mouse } = visit.page;
  await visit.openDay("beam");
  await visit.goTo(0);
  const [x, y] = await visit.placeOf(1, 0);
  const size = await visit.cellSize();
  await mouse.move(x, y);
  await comesTo(() => readout(visit), "1,0  |  splitter");
  assert.match(await visit.field("Legend").textContent(), /floor.*mirror/);

  await mouse.down();
  await mouse.move(x + 50, y + 30);
  await mouse.up();
  await comesTo(() => visit.placeOf(1, 0), [x + 50, y + 30]);
  await mouse.wheel(0, 150);
  await comesTo(async () => (await visit.cellSize()) < size, true);
  await visit.press("Fit");
  await comesTo(() => visit.placeOf(1, 0), [x, y]);
});

visiting("a PNG and a GIF are those that render makes", async (visit) => {
  await visit.openDay("fish");
  await visit.reaches(15);
  for (const format of ["png", "gif"]) {
    const rendered = join(scratch, `fish.${format}`);
    commandLine("fish", ["render", "--example", "--output", rendered]);
    const { bytes } = await visit.save(`Save a ${format.toUpperCase()}`);
    assert.ok(bytes.equals(readFileSync(rendered)), format);
  }
});

visiting("a PNG saved while playing is of the step in its name", async (visit) => {
  const rendered = join(scratch, "playing.png");
  await visit.openDay("virus");
  await visit.paste(sampleText("virus"));
  await visit.goTo(10_001);
  await visit.field("Speed, in steps a second").selectOption("300/s");
  await visit.press("Play");
  for (let round = 0; round < 4; round++) {
    // Just after a refresh of the screen, the worker is already on its way to the next step.
    const clickInFrame = () =>
      requestAnimationFrame(() => setTimeout(() => document.getElementById("save-png").click()));
    const [download] = await Promise.all([
      visit.page.waitForEvent("download"),
      visit.page.evaluate(clickInFrame),
    ]);
    const [, step] = /step-(\d+)/.exec(download.suggestedFilename());
    commandLine("virus", ["render", sample("virus"), "--steps", step, "--output", rendered]);
    assert.ok(readFileSync(await download.path()).equals(readFileSync(rendered)), step);
    rmSync(rendered);
  }
});
