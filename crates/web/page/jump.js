// The progress of a long jump to a step, with its Cancel button.

import { setGivenUp } from "./actions.js";
import { startProgress } from "./notices.js";
import { cancelJump } from "./player.js";
import { changedSteps } from "./question.js";
import { state, watch } from "./state.js";

/** @type {(() => void) | undefined} Removes the progress bar. */
let endProgress;

watch(["status", "isPlaying"], ({ status, isPlaying }) => {
  const isJumping = status && !isPlaying && status.step !== status.target;
  if (isJumping) {
    endProgress ??= startProgress("Going to the step", cancel, shareDone);
  } else {
    endProgress?.();
    endProgress = undefined;
  }
});

function cancel() {
  const { step, part, givenUp } = state;
  const isForStepCount = step === null && changedSteps(part) !== undefined;
  if (isForStepCount) setGivenUp([...givenUp, part]);
  cancelJump();
}

function shareDone() {
  const { status, step } = state;
  if (!status) return NaN;
  // A run of unknown length has the limit as its target, which says nothing of its progress.
  const isEndKnown = step !== null || status.target < status.limit;
  return isEndKnown ? status.step / status.target : NaN;
}
