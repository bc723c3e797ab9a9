// Painting changes the cells that were touched, and no others.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";
import { DESKTOP, PHONE } from "./visit.js";

const SIDE = 15;
const ROW = 4;
const FIRST_COLUMN = 2;
const LAST_COLUMN = 12;

/** Each day's grid has many kinds of cell at its last step, and so a long legend. */
const DAYS = {
  beam: { brush: "Paint mirror /", glyph: "/", tiles: ["0,0,\\", "0,2,-", "3,2,|", "3,9,/"] },
  fish: { brush: "Paint obstacle #", glyph: "#", tiles: ["1,7,>", "6,7,#", "6,12,#"] },
  virus: { brush: "Paint infected #", glyph: "#", tiles: ["6,7,#", "8,6,#"] },
};

function gridWith(tiles) {
  const rows = Array.from({ length: SIDE }, () => Array(SIDE).fill("."));
  for (const tile of tiles) {
    const [x, y, glyph] = tile.split(",");
    rows[y][x] = glyph;
  }
  return rows.map((row) => `${row.join("")}\n`).join("");
}

/** Gives a function that presses, moves or lifts the mouse. */
function mouseOf({ page }) {
  return async (action, x, y) => {
    await page.mouse.move(x, y);
    if (action === "press") await page.mouse.down();
    if (action === "lift") await page.mouse.up();
  };
}

/** Gives a function that does the same with a finger, slowly enough to be no part of a pinch. */
async function fingerOf({ page }) {
  const screen = await page.context().newCDPSession(page);
  const TYPES = { press: "touchStart", move: "touchMove", lift: "touchEnd" };
  let timestamp = Date.now() / 1000;
  return (action, x, y) => {
    timestamp += 0.25;
    const touchPoints = action === "lift" ? [] : [{ x, y }];
    return screen.send("Input.dispatchTouchEvent", { type: TYPES[action], touchPoints, timestamp });
  };
}

/** Waits until the answers and the picture have caught up with the input. */
async function settled(visit) {
  await visit.answers();
  await visit.page.locator("#picture[data-step]").waitFor();
}

async function goToTheEnd(visit) {
  await visit.press("Go to the end");
  await visit.page.waitForFunction(() => {
    const length = document.getElementById("length").textContent.replaceAll(/\D/g, "");
    const { step } = document.getElementById("picture").dataset;
    return step === length && step !== "0";
  });
}

async function dragAlongARow(visit, day, isAtTheEnd, isPhone) {
  const { brush, glyph, tiles } = DAYS[day];
  await visit.openDay(day);
  await visit.paste(gridWith(tiles));
  await settled(visit);
  await visit.choose(brush);
  await visit.reaches(0);
  if (isAtTheEnd) await goToTheEnd(visit);
  if (isPhone) await visit.page.evaluate(() => scrollTo(0, 230));

  const pointer = isPhone ? await fingerOf(visit) : mouseOf(visit);
  const places = [];
  for (let x = FIRST_COLUMN; x <= LAST_COLUMN; x++) places.push(await visit.placeOf(x, ROW));
  const whereThingsAre = async () => ({
    picture: await visit.page.locator("#picture").boundingBox(),
    firstCell: await visit.placeOf(FIRST_COLUMN, ROW),
    lastCell: await visit.placeOf(LAST_COLUMN, ROW),
  });
  const before = await whereThingsAre();

  await pointer("press", ...places[0]);
  for (const place of places.slice(1)) {
    await pointer("move", ...place);
    await settled(visit);
    assert.deepEqual(await whereThingsAre(), before);
  }
  await visit.reaches(0);
  await pointer("lift", ...places.at(-1));

  const painted = places.map((_, index) => `${FIRST_COLUMN + index},${ROW},${glyph}`);
  await comesTo(visit.text, gridWith([...tiles, ...painted]));
  await settled(visit);
  assert.deepEqual(await whereThingsAre(), before);
}

for (const day of Object.keys(DAYS)) {
  for (const isAtTheEnd of [false, true]) {
    for (const isPhone of [false, true]) {
      const when = isAtTheEnd ? "the end" : "step 0";
      const where = isPhone ? "a scrolled phone" : "a desktop";
      visiting(
        `a straight stroke in ${day} at ${when}, on ${where}, paints only its row`,
        (visit) => dragAlongARow(visit, day, isAtTheEnd, isPhone),
        isPhone ? PHONE : DESKTOP,
      );
    }
  }
}

visiting("after a stroke, the camera fits the next step that is shown", async (visit) => {
  await visit.openDay("virus");
  await visit.reaches(10_000);
  const fitted = await visit.cellSize();
  await visit.choose("Paint infected #");
  await visit.reaches(0);
  await visit.click(0, 0);
  await visit.sees("example, edited");
  await visit.choose("Paint clean .");
  await visit.click(0, 0);
  await comesTo(visit.text, "..#\n#..\n...\n");
  await visit.press("Go to the end");
  await visit.reaches(10_000);
  assert.equal(await visit.cellSize(), fitted);
});

visiting("a press with a brush stops the playing, and shows the input", async (visit) => {
  await visit.openDay("fish");
  await visit.choose("Paint obstacle #");
  await visit.field("Speed, in steps a second").selectOption("1/s");
  await visit.goTo(5);
  await visit.press("Play");
  await visit.click(0, 0);
  await comesTo(async () => (await visit.text())[0], "#");
  assert.equal(await visit.isPlaying(), false);
  await visit.reaches(0);
});
