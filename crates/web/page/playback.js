// The playback controls: play, step, speed and the timeline. Also the choice of a part to watch.

/** @import { Status } from "./protocol.js" */
import { watchPart } from "./actions.js";
import { byId, choice, fill, find, grouped, make } from "./dom.js";
import { showError } from "./notices.js";
import { currentSpeed, goTo, playOrPause, SPEEDS } from "./player.js";
import { parts } from "./question.js";
import { state, update, watch } from "./state.js";
import { quickWorker } from "./workers.js";

const slider = find("timeline", HTMLInputElement);
const stepField = find("step", HTMLInputElement);
const speeds = find("speed", HTMLSelectElement);

/** While the slider is held, neither its thumb nor its scale may move under the pointer. */
let isSliderHeld = false;

byId("play").onclick = playOrPause;
byId("to-start").onclick = () => goTo(0);
byId("back").onclick = () => stepBy(-1);
byId("forward").onclick = () => stepBy(1);
byId("to-end").onclick = () => goTo(state.status?.isCutShort ? state.status.limit : null);

slider.oninput = () => goTo(slider.valueAsNumber);
slider.onpointerdown = () => {
  isSliderHeld = true;
};
addEventListener("pointerup", releaseSlider);
addEventListener("pointercancel", releaseSlider);

const brief = new Intl.NumberFormat("en-US", { notation: "compact" });
for (const speed of SPEEDS) speeds.append(make("option", {}, `${brief.format(speed)}/s`));
speeds.onchange = () => changeSpeed(0);

// Enter leaves the field, which fires `change` and gives the keyboard back to the picture.
// Escape first drops what was typed.
stepField.onkeydown = ({ key }) => {
  if (key === "Escape") stepField.value = String(state.status?.step);
  if (key === "Enter" || key === "Escape") stepField.blur();
};
stepField.onfocus = () => stepField.select();
stepField.onchange = () => goToTyped(stepField.value).catch(showError);
stepField.onblur = showStatus;

watch(["day"], ({ day }) => {
  const choices = parts().map((part) => choice("part", `Part ${part}`, () => watchPart(part)));
  byId("parts").replaceChildren(...choices);
  byId("parts").hidden = choices.length === 1 || day.styles === null;
});

watch(["day", "part"], ({ part }) => {
  byId("parts").querySelectorAll("input")[part - 1].checked = true;
});

watch([currentSpeed], () => {
  speeds.selectedIndex = SPEEDS.indexOf(currentSpeed());
});

watch(["status", "isPlaying", "viewError"], showStatus);

function releaseSlider() {
  if (!isSliderHeld) return;
  isSliderHeld = false;
  showStatus();
}

/** @param {number} steps */
function stepBy(steps) {
  if (!state.status) return;
  const from = state.step ?? state.status.step;
  goTo(Math.max(0, from + steps));
}

/** @param {number} notches */
export function changeSpeed(notches) {
  update({ speed: SPEEDS[speeds.selectedIndex + notches] ?? currentSpeed() });
}

/** @param {string} text */
async function goToTyped(text) {
  const { ok: step } = await quickWorker.call("Reading", "count", { text });
  const limit = state.status?.limit ?? Number.MAX_SAFE_INTEGER;
  if (step > limit) throw new Error(`The limit for this input is ${grouped(limit)} steps.`);
  goTo(step);
}

function showStatus() {
  const { day, part, status, isPlaying, viewError } = state;
  const hasNoSteps = status ? status.isOver && status.step === 0 : viewError !== null;
  byId("transport").inert = hasNoSteps;
  byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");

  // Without a status, these would still show the last input's step and answer.
  const isUnknown = !status || hasNoSteps;
  byId("position").classList.toggle("is-unknown", isUnknown);
  byId("so-far-line").classList.toggle("is-unknown", isUnknown || status.answer === null);
  if (!status) return;

  showSlider(status);
  showPosition(status);
  byId("so-far-label").textContent = day.parts[part - 1].counts;
  byId("so-far").textContent = status.answer;
}

/**
 * The step at the right-hand end of the timeline.
 *
 * @param {Status} status
 */
function endOfTimeline({ step, target, length, limit }) {
  // A run of unknown length has the limit as its target.
  const knownTarget = target < limit ? target : 0;
  return Math.max(length, step, knownTarget);
}

/** @param {Status} status */
function showSlider(status) {
  if (!isSliderHeld) {
    slider.max = String(endOfTimeline(status));
    slider.value = String(status.step);
  }
  const share = slider.valueAsNumber / Math.max(Number(slider.max), 1);
  slider.style.setProperty("--share", String(share));
}

/** @param {Status} status */
function showPosition(status) {
  if (document.activeElement !== stepField) fill(stepField, grouped(status.step));
  stepField.style.width = `${grouped(endOfTimeline(status)).length + 2.5}ch`;
  byId("length").textContent = lengthInWords(status);
}

/** @param {Status} status */
function lengthInWords({ step, length, isCutShort }) {
  if (step > length) return `(past ${grouped(length)})`;
  if (isCutShort) return `of ${grouped(length)} that can be watched`;
  return `of ${grouped(length)}`;
}
