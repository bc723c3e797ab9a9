// The ways to take something away: a link, the input, a PNG or a GIF.

import { inputBytes, query } from "./actions.js";
import { byId, find, make } from "./dom.js";
import { followLink, makeLink } from "./link.js";
import { copy, showError } from "./notices.js";
import { png } from "./player.js";
import { state, watch } from "./state.js";
import { RustWorker } from "./workers.js";

/** A GIF takes long, so it has a worker of its own and the picture can go on playing. */
const gifWorker = new RustWorker();

const reach = location.protocol === "file:" ? " It works where this file is at the same path." : "";
const copied = `The link is copied. It holds your input.${reach}`;

byId("copy-link").onclick = () => copy(makeLink(), copied).catch(showError);
byId("save-input").onclick = () => download(`${state.day.name}.txt`, inputBytes());
byId("save-png").onclick = () => savePng().catch(showError);
byId("save-gif").onclick = () => saveGif().catch(showError);
addEventListener("hashchange", () => followLink().catch(showError));

watch([({ status }) => !status, "viewError"], ({ status, viewError }) => {
  find("save-png", HTMLButtonElement).disabled = status === null;
  find("save-gif", HTMLButtonElement).disabled = viewError !== null;
});

async function savePng() {
  const { day, part, status } = state;
  if (status) download(`${day.name}-part-${part}-step-${status.step}.png`, await png(status.step));
}

async function saveGif() {
  const request = { ...query(state.part), styles: state.styles };
  const { bytes } = await gifWorker.call("Making the GIF", "gif", request, inputBytes());
  download(`${request.day}-part-${request.part}.gif`, bytes);
}

/**
 * @param {string} name
 * @param {import("./bytes.js").Bytes} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
