// The playback controls: play, step, speed and the timeline. Also the choice of a part to watch.

/** @import { State } from "./state.js" */
import { parts, watchPart } from "./actions.js";
import { byId, choice, fill, find, grouped, make } from "./dom.js";
import { showError } from "./notices.js";
import { currentSpeed, goTo, playOrPause, SPEEDS } from "./player.js";
import { state, update, watch } from "./state.js";
import { quickWorker } from "./workers.js";

const slider = find("timeline", HTMLInputElement);
const stepField = find("step", HTMLInputElement);
const speeds = find("speed", HTMLSelectElement);

byId("play").onclick = playOrPause;
byId("to-start").onclick = () => goTo(0);
byId("back").onclick = () => stepBy(-1);
byId("forward").onclick = () => stepBy(1);
byId("to-end").onclick = () => goTo(state.status?.isCutShort ? state.status.limit : null);
slider.oninput = () => goTo(slider.valueAsNumber);

const brief = new Intl.NumberFormat("en-US", { notation: "compact" });
speeds.append(...SPEEDS.map((each) => make("option", {}, `${brief.format(each)}/s`)));
speeds.onchange = () => changeSpeed(0);

// Enter leaves the field, which fires `change` and gives the keyboard back to the picture.
// Escape first drops what was typed.
stepField.onkeydown = ({ key }) => {
  if (key === "Escape") stepField.value = String(state.status?.step);
  if (key === "Enter" || key === "Escape") stepField.blur();
};
stepField.onfocus = () => stepField.select();
stepField.onchange = () => goToTyped(stepField.value).catch(showError);
stepField.onblur = () => showStatus(state);

watch(["day"], ({ day }) => {
  const choices = parts().map((part) => choice("part", `Part ${part}`, () => watchPart(part)));
  byId("parts").replaceChildren(...choices);
  byId("parts").hidden = choices.length === 1 || day.styles === null;
});
watch(
  ["day", "part"],
  ({ part }) => (byId("parts").querySelectorAll("input")[part - 1].checked = true),
);
watch([currentSpeed], () => (speeds.selectedIndex = SPEEDS.indexOf(currentSpeed())));
watch(["status", "isPlaying", "viewError"], showStatus);

/** @param {number} steps */
function stepBy(steps) {
  if (state.status) goTo(Math.max(0, (state.step ?? state.status.step) + steps));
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

/** @param {State} state */
function showStatus({ day, part, status, isPlaying, viewError }) {
  const hasNoSteps = status ? status.isOver && status.step === 0 : viewError !== null;
  byId("transport").inert = hasNoSteps;
  // Without a status, these would still show the last input's step and answer.
  for (const id of ["position", "so-far-line"])
    byId(id).classList.toggle("is-unknown", !status || hasNoSteps);
  byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Play");
  if (!status) return;
  const { step, target, length, limit, isCutShort, answer } = status;
  // A run of unknown length has the limit as its target.
  const last = Math.max(length, step, target < limit ? target : 0);
  if (!slider.matches(":active")) Object.assign(slider, { max: last, value: step });
  slider.style.setProperty("--share", String(last && slider.valueAsNumber / Number(slider.max)));
  if (document.activeElement !== stepField) fill(stepField, grouped(step));
  stepField.style.width = `${grouped(last).length + 2.5}ch`;
  const within = `of ${grouped(length)}${isCutShort ? " that can be watched" : ""}`;
  byId("length").textContent = step > length ? `(past ${grouped(length)})` : within;
  byId("so-far-label").textContent = day.parts[part - 1].counts;
  byId("so-far").textContent = answer;
}
