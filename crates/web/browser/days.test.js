// These need the days that `.ci/web` adds to the page.

import assert from "node:assert/strict";
import { comesTo, visiting } from "./suite.js";

async function answerAndPlay(visit, day) {
  await visit.openDay(day);
  const [answer] = await visit.answers();
  assert.match(answer, /^\d+$/);
  await comesTo(() => visit.page.textContent("#so-far"), answer);
  await visit.goTo(0);
  await visit.press("Play");
  await visit.reaches(1);
}

visiting("a day from the simulation template is answered and played", (visit) =>
  answerAndPlay(visit, "2024-stones"),
);

visiting("a day from the simulation template of 45df41e is answered and played", (visit) =>
  answerAndPlay(visit, "released-45df41e"),
);

visiting(
  "a day keeps an input that it reads, though it has another's characters",
  async (visit) => {
    await visit.openDay("released-45df41e");
    await visit.paste("#.#\n...\n#..\n");
    await visit.sees("pasted input");
    assert.equal(await visit.chosen("Puzzle"), "Released-45df41e");
  },
);

visiting("a day from the first released template is answered, shown and painted", async (visit) => {
  await visit.openDay("released");
  await visit.paste("o.\n..\n..\n");
  assert.equal((await visit.answers())[0], "2");
  await visit.reaches(2);
  await visit.page.getByRole("radio", { name: /^Paint.* o$/ }).check();
  await visit.reaches(0);
  await visit.click(1, 1);
  await comesTo(async () => (await visit.answers())[0], "3");
});

visiting("a day from the plain template has answers and no picture", async (visit) => {
  await visit.openDay("plain");
  await visit.sees("This part is not solved yet");
  assert.ok(await visit.page.isHidden("#picture"));
});

visiting("a panic is a message, and the steps before it can be watched", async (visit) => {
  await visit.openDay("faulty");
  await visit.paste("panic");
  assert.deepEqual(await visit.answers(), ["–", "panic"]);
  assert.match(await visit.page.textContent(".card"), /crashed.*told to <b>panic<\/b>/s);
  await visit.press("Start again from step 0");
  await visit.reaches(0);
  await visit.goTo(2);
});

visiting("an overflow is an error, which says that usize has 32 bits", async (visit) => {
  await visit.openDay("faulty");
  await visit.paste("overflow");
  assert.deepEqual(await visit.answers(), ["–", "overflow"]);
  assert.match(await visit.page.textContent(".card"), /multiply with overflow.*32 bits/s);
});

visiting("a loop shows progress, and can be cancelled or left behind", async (visit) => {
  await visit.openDay("faulty");
  await visit.paste("loop");
  const notice = visit.page.locator(".notice", { hasText: "Solving part 1" });
  await notice.getByRole("button", { name: "Cancel" }).click();
  assert.deepEqual(await visit.answers(), ["–", "loop"]);
  await visit.sees("Cancelled.");

  await visit.press("Try again");
  await visit.field("Input text").fill("<i>fine</i>");
  assert.deepEqual(await visit.answers(), ["<i>fine</i>", "<i>fine</i>"]);
  await visit.reaches(3);
});

visiting("a loop that nobody cancels is stopped at the limit", async (visit) => {
  await visit.openDay("faulty");
  await visit.page.clock.install();
  await visit.paste("loop");
  await visit.sees("Solving part 1");
  await visit.page.clock.fastForward(60_000);
  await visit.sees("Stopped at the page's limit of 60 seconds");
  assert.deepEqual(await visit.answers(), ["–", "loop"]);
});
