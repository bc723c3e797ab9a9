// The ways to take something away: a link, the input, a PNG or a GIF.

import { byId, find, ignoreDoubleClicks, make } from "./dom.js";
import { followLink, makeLink } from "./link.js";
import { copy, showError } from "./notices.js";
import { png } from "./player.js";
import { inputBytes, query } from "./question.js";
import { state, watch } from "./state.js";
import { RustWorker } from "./workers.js";

/** How many milliseconds the browser has to start on a download. */
const DOWNLOAD_TIME = 60_000;

/** A GIF takes long, so it has a worker of its own and the picture can go on playing. */
const gifWorker = new RustWorker();

let isMakingGif = false;

byId("copy-link").onclick = () => copy(makeLink(), copiedMessage()).catch(showError);
byId("save-input").onclick = () => download(`${state.day.name}.txt`, inputBytes());
byId("save-png").onclick = () => savePng().catch(showError);
byId("save-gif").onclick = () => saveGif().catch(showError);
ignoreDoubleClicks(byId("share"));
addEventListener("hashchange", () => followLink().catch(showError));

watch([({ status }) => status === null, "viewError"], ({ status, viewError }) => {
  find("save-png", HTMLButtonElement).disabled = status === null;
  find("save-gif", HTMLButtonElement).disabled = viewError !== null;
});

function copiedMessage() {
  const message = "The link is copied. It holds your input.";
  if (location.protocol !== "file:") return message;
  return `${message} It works where this file is at the same path.`;
}

async function savePng() {
  const { day, part, status } = state;
  if (!status) return;
  const bytes = await png(status.step);
  download(`${day.name}-part-${part}-step-${status.step}.png`, bytes);
}

async function saveGif() {
  if (isMakingGif) return;
  isMakingGif = true;
  try {
    const request = { ...query(state.part), styles: state.styles };
    const { bytes } = await gifWorker.call("Making the GIF", "gif", request, inputBytes());
    download(`${request.day}-part-${request.part}.gif`, bytes);
  } finally {
    isMakingGif = false;
  }
}

/**
 * @param {string} name
 * @param {import("./bytes.js").Bytes} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}
