// The controls of time: play, step, speed, the timeline, and the part to watch.

/** @import { Frame } from "./protocol.js" */
import { byId, choice, fill, find, grouped, make } from "./dom.js";
import { clerk } from "./engine.js";
import { changed, desk, watchPart } from "./model.js";
import { complain } from "./notices.js";
import * as player from "./player.js";

/** In steps a second. */
const SPEEDS = [1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 3e4, 1e5, 3e5, 1e6, 1e7];

/** Until the visitor chooses a speed, a run takes at most this long. */
const GOOD_SECONDS = 20;

const slider = find("timeline", HTMLInputElement);
const stepField = find("step", HTMLInputElement);
const speed = find("speed", HTMLSelectElement);

let isSpeedChosen = false;
let isTyping = false;

export function setUpTransport() {
  byId("play").onclick = player.playOrPause;
  byId("to-start").onclick = () => player.goTo(0);
  byId("back").onclick = () => player.stepBy(-1);
  byId("forward").onclick = () => player.stepBy(1);
  byId("to-end").onclick = player.goToEnd;
  slider.oninput = () => player.goTo(slider.valueAsNumber);

  const brief = new Intl.NumberFormat("en-US", { notation: "compact" });
  speed.append(...SPEEDS.map((each) => make("option", {}, `${brief.format(each)}/s`)));
  speed.onchange = () => changeSpeed(0);

  stepField.onfocus = () => stepField.select();
  stepField.oninput = () => (isTyping = true);
  stepField.onblur = () => (isTyping = false);
  stepField.onchange = () => goToTyped().catch(complain);

  changed.listen((kind) => {
    if (kind === "edit" || kind === "style") return;
    isSpeedChosen = false;
    if (kind === "day") showParts();
    byId("parts").querySelectorAll("input")[desk.part - 1].checked = true;
  });
  player.opened.listen(({ hasPicture }) => {
    if (!hasPicture) byId("transport").inert = byId("tally").hidden = true;
  });
  player.framed.listen(({ frame }) => show(frame));
}

/** @param {number} notches */
export function changeSpeed(notches) {
  speed.selectedIndex = Math.min(Math.max(speed.selectedIndex + notches, 0), SPEEDS.length - 1);
  isSpeedChosen = true;
  player.setSpeed(SPEEDS[speed.selectedIndex]);
}

async function goToTyped() {
  isTyping = false;
  const { ok: step } = await clerk.call("Reading", "count", { text: stepField.value });
  const limit = player.frame?.limit ?? 0;
  if (step > limit) throw new Error(`The limit for this input is ${grouped(limit)} steps.`);
  player.goTo(step);
}

function showParts() {
  const parts = desk.day.parts.map((_, index) =>
    choice({ name: "part", onchange: () => watchPart(index + 1) }, `Part ${index + 1}`),
  );
  byId("parts").replaceChildren(...parts);
  byId("parts").hidden = parts.length === 1 || desk.day.styles === null;
}

/** @param {Frame} frame */
function show({ step, target, length, isCutShort, isOver, answer }) {
  const last = Math.max(length, step);
  const isStill = isOver && step === 0;
  byId("transport").inert = isStill;
  byId("tally").hidden = isStill;
  byId("play").ariaLabel = player.isPlaying ? "Pause" : "Play";
  slider.max = String(last);
  slider.valueAsNumber = player.isPlaying ? step : (player.wanted ?? target);
  slider.style.setProperty("--share", String(last && slider.valueAsNumber / last));
  if (!isTyping && (step === target || player.isPlaying)) {
    fill(stepField, grouped(step));
    byId("so-far").textContent = answer;
  }
  stepField.style.width = `${grouped(last).length + 2.5}ch`;
  byId("length").textContent = `of ${grouped(length)}${isCutShort ? " that can be watched" : ""}`;
  byId("so-far-label").textContent = desk.day.parts[desk.part - 1].counts;
  if (!isSpeedChosen) {
    const enough = SPEEDS.findIndex((each) => each * GOOD_SECONDS >= length);
    speed.selectedIndex = Math.max(enough, 1);
    player.setSpeed(SPEEDS[speed.selectedIndex]);
  }
}
