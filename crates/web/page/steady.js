// Keeps every block of the page at its size during a stroke. Painting changes the answers and the
// legend, and if those grew or shrank, the picture would slide under the brush.

import { watch } from "./state.js";

const BLOCKS = "#input, #side > section, #watch > *";

/** @type {HTMLElement[]} */
const blocks = Array.from(document.querySelectorAll(BLOCKS));

watch(["isPainting"], ({ isPainting }) => {
  // Measure all of them before any is changed.
  const heights = blocks.map((block) => block.getBoundingClientRect().height);
  for (const [index, block] of blocks.entries()) {
    block.style.height = isPainting ? `${heights[index]}px` : "";
    block.classList.toggle("is-pinned", isPainting);
  }
});
