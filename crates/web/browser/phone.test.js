import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { DAYS, PHONE, sampleText } from "./visit.js";

const onPhone = (name, body, width = 390) =>
  visiting(name, body, { ...PHONE, viewport: { width, height: 720 } });

/** Gives a function that touches the screen. Each finger is an offset to the right of `cell`. */
async function fingersAt(visit, cell) {
  const [x, y] = await visit.placeOf(...cell);
  const screen = await visit.page.context().newCDPSession(visit.page);
  const began = Date.now();
  return (milliseconds, type, ...offsets) => {
    const touchPoints = offsets.map((offset, id) => ({ id, x: x + offset, y }));
    const timestamp = (began + milliseconds) / 1000;
    return screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  };
}

onPhone("the answers, the whole picture and Play fit one screen", async (visit) => {
  // The days that `.ci/web` adds would take more rows of tabs than the real page has.
  await visit.page.addStyleTag({ content: "#days { flex-wrap: nowrap }" });
  for (const day of ["beam", "fish", "virus"]) {
    await visit.openDay(day);
    for (const isPasted of [false, true]) {
      if (isPasted) await visit.paste(sampleText(day));
      await visit.answers();
      for (const selector of ["#cards", "#picture", "#play"]) {
        const { y, height } = await visit.page.locator(selector).boundingBox();
        assert.ok(y >= 0 && y + height <= 720, `${day} ${selector} ends at ${y + height}`);
      }
    }
  }
});

async function isOnScreen(visit, locator) {
  const { y, height } = await locator.boundingBox();
  return y >= 0 && y + height <= visit.page.viewportSize().height;
}

onPhone("held sideways, the picture and Play fit one screen", async (visit) => {
  for (const viewport of [
    { width: 720, height: 390 },
    { width: 844, height: 340 },
  ]) {
    await visit.page.setViewportSize(viewport);
    for (const day of ["beam", "fish", "virus"]) {
      await visit.openDay(day);
      await visit.answers();
      for (const selector of [".value >> nth=0", "#picture", "#play"]) {
        assert.ok(await isOnScreen(visit, visit.page.locator(selector)), `${day} ${selector}`);
      }
    }
  }
});

onPhone("an error or a verdict comes on screen", async (visit) => {
  /** Puts a field at the very bottom of the screen, and types in it. */
  async function typeAtTheBottom(field, text) {
    await field.evaluate((element) => {
      element.focus();
      element.scrollIntoView({ block: "end" });
    });
    await visit.page.keyboard.type(text);
  }
  await visit.openDay("beam");
  await visit.paste("..\n.|\n");

  await typeAtTheBottom(visit.field("Your answer"), "1\n");
  await visit.sees("too low");
  assert.ok(await isOnScreen(visit, visit.field("Explanation")));

  await typeAtTheBottom(visit.option("Entry"), "9");
  await visit.answers();
  assert.ok(await isOnScreen(visit, visit.page.locator("#options .bad")));

  await typeAtTheBottom(visit.field("Input text"), "x");
  await visit.sees("unknown character");
  await visit.answers();
  assert.ok(await isOnScreen(visit, visit.page.locator("#fault")));
});

for (const width of [320, 390]) {
  const isCutOff = (control) => {
    const { left, right } = control.getBoundingClientRect();
    const frame = (control.closest(".segments") ?? document.body).getBoundingClientRect();
    return left < frame.left || right > frame.right;
  };
  const test = async (visit) => {
    for (const day of DAYS) {
      await visit.openDay(day);
      await visit.answers();
      await visit.page
        .getByRole("radio", { name: /^Paint/ })
        .first()
        .waitFor();
      assert.equal(await visit.page.evaluate(() => document.documentElement.scrollWidth), width);
      for (const control of await visit.page
        .locator(":is(button, .choice, select):visible")
        .all()) {
        assert.equal(await control.evaluate(isCutOff), false, await control.innerHTML());
      }
    }
  };
  onPhone(`at ${width} pixels wide, no control is cut off`, test, width);
}

onPhone("a pinch zooms and does not paint, though its fingers land apart", async (visit) => {
  await visit.openDay("beam");
  await visit.choose("Paint mirror /");
  await visit.reaches(0);
  await visit.page.evaluate(() => scrollTo(0, 0));
  const text = await visit.text();
  const size = await visit.cellSize();
  const touch = await fingersAt(visit, [5, 4]);
  await touch(0, "touchStart", -10);
  await touch(20, "touchMove", -30);
  await touch(40, "touchStart", -30, 30);
  await touch(300, "touchMove", -60, 60);
  await touch(320, "touchEnd");
  await comesTo(async () => Math.round((await visit.cellSize()) / size), 2);
  assert.equal(await visit.text(), text);
});

onPhone("a quick stroke of one finger paints", async (visit) => {
  await visit.openDay("beam");
  await visit.paste("....\n....\n");
  await visit.choose("Paint mirror /");
  await visit.reaches(0);
  await visit.page.evaluate(() => scrollTo(0, 0));
  const touch = await fingersAt(visit, [1, 1]);
  await touch(0, "touchStart", 0);
  await touch(30, "touchMove", 2 * (await visit.cellSize()));
  await touch(60, "touchEnd");
  await comesTo(visit.text, "....\n.///\n");
});
