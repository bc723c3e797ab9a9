// The list of earlier inputs.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";

const ROOMS = ["..\n..\n", "...\n...\n", "....\n....\n"];

const rowsOf = (visit) => visit.page.locator("#earlier-list li");
const storedCount = async (visit) => Object.keys(await visit.stored()).length;

async function listRooms(visit) {
  await visit.openDay("beam");
  for (const room of ROOMS) await visit.paste(room);
  await visit.press("Earlier inputs…");
}

visiting("a double-click on Forget forgets one input, which can be brought back", async (visit) => {
  // A list that fills the window keeps its place when a row goes, so the next row would slide up.
  await visit.page.setViewportSize({ width: 1440, height: 250 });
  await listRooms(visit);
  const before = await visit.stored();
  await visit.page.getByRole("button", { name: "Forget", exact: true }).first().dblclick();
  assert.equal(await storedCount(visit), 2);
  await visit.page.getByRole("button", { name: "Bring it back" }).click();
  assert.deepEqual(await visit.stored(), before);
});

visiting("the open list follows a paste, here or in another tab", async (visit) => {
  await listRooms(visit);
  await visit.page.evaluate(() => navigator.clipboard.writeText("|\n|\n"));
  await visit.key("ControlOrMeta+v");
  await comesTo(() => rowsOf(visit).count(), 4);
  const other = await visit.newTab();
  await other.paste("-\n-\n");
  await comesTo(() => rowsOf(visit).count(), 5);
});

visiting("each row has its answers and options, and the open one is marked", async (visit) => {
  await listRooms(visit);
  await visit.key("Escape");
  await visit.option("Entry").fill("0,0,down");
  await visit.openEarlier(1);
  await visit.press("Earlier inputs…");
  const answers = [4, 3, 2].map((tiles) => `Part 1: ${tiles} · Part 2: ${tiles}`);
  await comesTo(() => rowsOf(visit).locator("samp").allTextContents(), answers);
  const rows = await rowsOf(visit).allInnerTexts();
  assert.deepEqual(
    rows.map((row) => row.includes("open now")),
    [false, true, false],
  );
  assert.match(rows[0], /Opens with changed options: entry 0,0,down/);
});

visiting("opening an input leaves its time, and a new tab opens it too", async (visit) => {
  await listRooms(visit);
  await visit.key("Escape");
  const before = await visit.earlier();
  await visit.page.clock.setFixedTime(Date.now() + 3_600_000);
  await visit.openEarlier(2);
  assert.deepEqual(await visit.earlier(), before);
  const tab = await visit.newTab();
  assert.equal(await tab.text(), ROOMS[0]);
});
