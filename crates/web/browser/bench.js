// Measures the page in Chromium, on each day's sample. Every figure is the median of its rounds.

import { cpus } from "node:os";
import { launch, sampleText, Visit } from "./visit.js";

const ROUNDS = 5;

/** Runs in the page, so that the time to reach the browser is not counted. */
async function probes() {
  const player = await import("page/player.js");
  const { watch } = await import("page/state.js");
  let check = () => {};
  watch(["picture"], ({ status }) => check({ status }));
  watch(["results"], () => check({}));

  /** The milliseconds from `act` to the first refresh of the screen after `isDone`. */
  async function time(act, isDone) {
    const began = performance.now();
    await new Promise((resolve) => {
      check = (news) => isDone(news) && resolve();
      act();
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - began;
  }
  const isAnswered = () => !document.querySelector(".card[aria-busy=true]");
  const isArrived = ({ status }) => status && status.step === status.target;
  /** The page does not solve the same text twice, so this alternates its final line break. */
  let pastes = 0;
  const paste = (text) => () => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text.trimEnd() + "\n".repeat(pastes++ % 2));
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  };

  window.probe = {
    answers: (text) => time(paste(text), isAnswered),
    picture: (text) => time(paste(text), isArrived),
    seek: (step) => time(() => player.goTo(step), isArrived),
    zoom: (factor) => time(() => player.move({ zoom: { factor, anchor: [400, 300] } }), isArrived),

    /** Pictures a second, at a speed at which every frame has a new step. */
    async play(from, speed) {
      const speeds = document.getElementById("speed");
      speeds.value = speed;
      speeds.dispatchEvent(new Event("change"));
      await time(() => player.goTo(from), isArrived);
      let pictures = 0;
      check = ({ status }) => (pictures += status ? 1 : 0);
      const began = performance.now();
      player.playOrPause();
      await new Promise((resolve) => setTimeout(resolve, 2000));
      const rate = (1000 * pictures) / (performance.now() - began);
      await time(() => player.goTo(0), isArrived);
      return rate;
    },
  };
}

const browser = await launch();
const visit = await Visit.begin(browser);
await visit.page.evaluate(probes);

const probe = (name, ...values) =>
  visit.page.evaluate(([method, given]) => window.probe[method](...given), [name, values]);

async function report(what, unit, measure) {
  const figures = [];
  for (let round = 0; round < ROUNDS; round++) {
    await visit.answers();
    await visit.page.waitForFunction(() => document.getElementById("picture").dataset.step);
    figures.push(await measure(round));
  }
  const [least, , median, , most] = figures.sort((a, b) => a - b).map(Math.round);
  console.log(`| ${what} | ${median} ${unit} | ${least} to ${most} |`);
}

try {
  console.log(`Chromium ${browser.version()} at 1440x900 with no GPU, on ${cpus()[0].model}\n`);
  console.log("| what | median | range |\n| --- | ---: | ---: |");
  for (const day of ["beam", "fish", "virus"]) {
    await visit.openDay(day);
    await report(`${day}: paste to all answers`, "ms", () => probe("answers", sampleText(day)));
    // Fish stops at step 60, but if it starts beyond that it plays on.
    const from = day === "fish" ? 61 : 1;
    await report(`${day}: playing`, "frames/s", () => probe("play", from, "100/s"));
  }

  await visit.choose("Part 2");
  await report("virus part 2: paste to step 10^7", "ms", () =>
    probe("picture", sampleText("virus")),
  );
  await report("virus part 2: slowest of 20 steps once passed", "ms", async (round) => {
    const times = [];
    for (let stop = 20; stop > 0; stop--) times.push(await probe("seek", stop * 499_000 - round));
    return Math.max(...times);
  });
  await report("virus part 2: playing at step 9×10^6", "frames/s", () =>
    probe("play", 9e6, "10K/s"),
  );

  await visit.openDay("beam");
  await visit.field("Size").fill("1100");
  await visit.press("Generate");
  await visit.sees("1100×1100");
  const room = String((await visit.save("Save the input")).bytes);
  await report("1100×1100 room: paste to all answers", "ms", () => probe("answers", room));
  await report("1100×1100 room: paste to the last step", "ms", () => probe("picture", room));
  await report("1100×1100 room: playing, all in sight", "frames/s", () =>
    probe("play", 2000, "300/s"),
  );
  await probe("zoom", 12);
  await report("1100×1100 room: playing, zoomed in", "frames/s", () =>
    probe("play", 2000, "300/s"),
  );
} finally {
  await browser.close();
}
