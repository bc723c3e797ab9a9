// Presses every button and link, and checks its effect.

import assert from "node:assert/strict";
import { comesTo, saved, visiting } from "./suite.js";

/** Runs in the page. Notes the name of each control that appears, and of each that is clicked. */
function trackControls() {
  const CONTROLS = "button, a, summary, input[type=radio], input[type=checkbox]";
  const nameOf = (control) => {
    if (control.matches(".open, .restore, #rules-text a"))
      return control.className || "a link in the rules";
    const label =
      control.ariaLabel || control.title || (control.labels?.[0] ?? control).textContent;
    // Controls that differ only in a number, a tile or a day are made by the same code.
    const name = control.name === "day" ? "a day" : label.trim().replace(/ (\d|[\w ]+ \S$).*/, "");
    return `${control.closest("dialog")?.id ?? ""} ${name}`.trim();
  };
  const [seen, clicked] = [new Set(), new Set()];
  const look = () => document.querySelectorAll(CONTROLS).forEach((it) => seen.add(nameOf(it)));
  new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
  look();
  const note = ({ target }) =>
    target.closest(CONTROLS) && clicked.add(nameOf(target.closest(CONTROLS)));
  document.addEventListener("click", note, true);
  window.unclicked = () => [...seen].filter((name) => !clicked.has(name));
}

async function dialogs(visit) {
  const { page } = visit;
  const isOpen = () => page.isVisible("dialog[open]");
  for (const [button, words] of [
    ["Rules", "goes straight on"],
    ["Help", "Play or pause"],
    ["Earlier inputs…", "in any tab"],
  ]) {
    for (const close of [() => visit.press("Close"), () => page.mouse.click(2, 2)]) {
      await visit.press(button);
      await visit.sees(words);
      await close();
      assert.equal(await isOpen(), false);
    }
  }

  await visit.press("Help");
  await page.getByText("Licences", { exact: true }).click();
  await visit.sees("Permission is hereby granted");
  await visit.press("Close");

  // The test makes no request: a stand-in answers for the link's target.
  await page.context().route(/^https?:/, (route) => route.fulfill({ body: "the statement" }));
  await visit.press("Rules");
  const link = page.locator("#rules-text a").first();
  const [opened] = await Promise.all([page.context().waitForEvent("page"), link.click()]);
  await opened.waitForURL(await link.getAttribute("href"));
  await opened.close();
  await visit.press("Close");
}

async function inputs(visit) {
  const example = await visit.text();
  const [chooser] = await Promise.all([
    visit.page.waitForEvent("filechooser"),
    visit.press("Open a file…"),
  ]);
  await chooser.setFiles(saved("room.txt", "..\\\n...\n"));
  await comesTo(visit.text, "..\\\n...\n");
  await visit.press("Generate");
  await visit.sees("110×110");
  await visit.press("Example");
  await visit.press("Back to yours");
  assert.equal(await visit.text(), "..\\\n...\n");
  await visit.press("Undo");
  assert.equal(await visit.text(), example);
  await visit.press("Undo");
  await visit.sees("generated, seed 1");
  await visit.press("Redo");
  assert.equal(await visit.text(), example);

  await visit.paste(">.\n..\n");
  await visit.press("Open it in Beam anyway");
  assert.deepEqual([await visit.chosen("Puzzle"), await visit.text()], ["Beam", ">.\n..\n"]);
  await visit.page.getByRole("link", { name: "The input cannot be read." }).first().click();
  assert.ok(await visit.page.isVisible("#fault:target"));

  await visit.press("Earlier inputs…");
  const forget = visit.page.getByRole("button", { name: "Forget" }).first();
  await forget.click();
  await visit.page.getByRole("button", { name: "Bring it back" }).click();
  await forget.click();
  await visit.press("Close");
  assert.deepEqual((await visit.earlier()).texts, ["..\\\n...\n"]);
  await visit.openEarlier(0);
  assert.deepEqual(await visit.answers(), ["4", "4"]);
}

async function timeAndCamera(visit) {
  const isPressed = (id) => () => visit.page.getAttribute(id, "aria-pressed");
  for (const [button, step] of [
    ["Go to the start", 0],
    ["Step forward", 1],
    ["Step back", 0],
    ["Go to the end", 4],
  ]) {
    await visit.press(button);
    await visit.reaches(step);
  }
  await visit.field("Speed, in steps a second").selectOption("1/s");
  await visit.press("Play");
  await visit.reaches(0);
  await visit.press("Pause");
  assert.equal(await visit.isPlaying(), false);

  const size = await visit.cellSize();
  await visit.press("Zoom out");
  await comesTo(async () => (await visit.cellSize()) < size, true);
  await visit.press("Fit");
  await comesTo(visit.cellSize, size);
  await visit.press("Zoom in");
  await comesTo(visit.cellSize, size * 1.5);
  await visit.press("Follow");
  await comesTo(isPressed("#follow"), "true");
  await visit.press("Fit");
  await comesTo(isPressed("#fit"), "true");
  await visit.choose("Part 2");
  await comesTo(() => visit.page.textContent("#so-far-label"), "energized tiles at best");
}

async function toolsAndOptions(visit) {
  await visit.choose("Paint splitter |");
  await visit.reaches(0);
  await visit.click(1, 1);
  await comesTo(visit.text, "..\\\n.|.\n");
  await visit.choose("Entry");
  await visit.reaches(4);
  await visit.click(-1, 1);
  assert.equal(await visit.option("Entry").inputValue(), "0,1,right");
  await visit.choose("Move the picture");
  await visit.click(3, 1);
  assert.equal(await visit.option("Entry").inputValue(), "0,1,right");
  await visit.press("Reset the entry");
  assert.equal(await visit.option("Entry").inputValue(), "");
  await visit.press("Use in part 1");
  assert.notEqual(await visit.option("Entry").inputValue(), "");

  await visit.sees("lit mirror");
  await visit.page.getByRole("checkbox").check();
  await comesTo(() => visit.page.getByText("lit mirror").count(), 0);
}

async function takingAway(visit) {
  const [, answer] = await visit.answers();
  await visit.press("Copy the answer to part 2");
  await comesTo(visit.clipboard, answer);
  await visit.field("Your answer").fill(answer);
  await visit.press("Ask why");
  await visit.press("Reset them and ask again");
  await visit.page.locator("#verdict .good").waitFor();
  assert.match(await visit.copyLink(), /#share=/);
  await visit.press("Dismiss");
  assert.equal(await visit.notice(), "");
  assert.equal(String((await visit.save("Save the input")).bytes), await visit.text());
  assert.match(String((await visit.save("Save a PNG")).bytes), /^.PNG/);
  assert.match(String((await visit.save("Save a GIF")).bytes), /^GIF89a/);
}

async function recovering(visit) {
  await visit.openDay("fish");
  await visit.press("Example");
  await visit.press("The puzzle asks for 60");
  await visit.reaches(60);

  await visit.openDay("faulty");
  await visit.paste("loop");
  for (const label of ["Solving part 1", "Stepping"]) {
    await visit.page.locator(".notice", { hasText: label }).getByRole("button").click();
  }
  await visit.press("Start again from step 0");
  await visit.reaches(0);
  await visit.press("Try again");
  await visit.sees("Solving part 1");
  await visit.paste("calm");

  await visit.page.setViewportSize({ width: 390, height: 720 });
  await visit.page.getByRole("link", { name: "Give your input" }).click();
  const { y } = await visit.field("Input text").boundingBox();
  assert.ok(y > 0 && y < 500);
}

visiting("every button and link does what it says", async (visit) => {
  await visit.openDay("beam");
  await visit.answers();
  await visit.page.evaluate(trackControls);
  for (const use of [dialogs, inputs, timeAndCamera, toolsAndOptions, takingAway, recovering]) {
    await use(visit);
  }
  assert.deepEqual(await visit.page.evaluate(() => window.unclicked()), []);
});

visiting("each day's rules open at their top", async (visit) => {
  const rules = visit.page.locator("#rules");
  await visit.page.setViewportSize({ width: 1440, height: 400 });
  await visit.openDay("fish");
  await visit.press("Rules");
  await rules.evaluate((dialog) => dialog.scrollTo(0, 200));
  await visit.key("Escape");
  await visit.openDay("virus");
  await visit.press("Rules");
  assert.equal(await rules.evaluate((dialog) => dialog.scrollTop), 0);
});

visiting("the Size field shows all of the largest size, at any width", async (visit) => {
  await visit.openDay("beam");
  await visit.field("Size").fill("2048x2048");
  for (const width of [1440, 1280, 390, 320]) {
    await visit.page.setViewportSize({ width, height: 720 });
    const hidden = await visit.field("Size").evaluate((it) => it.scrollWidth - it.clientWidth);
    assert.equal(hidden, 0, `at ${width} pixels`);
  }
});
