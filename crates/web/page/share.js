// The ways to take something away: a link, the input, a PNG or a GIF.

import { inputBytes, query } from "./desk.js";
import { byId, find, make } from "./dom.js";
import { Engine } from "./engine.js";
import { followLink, makeLink } from "./link.js";
import { complain, copy } from "./notices.js";
import { png } from "./player.js";
import { state, watch } from "./state.js";

/** A GIF takes long, so it has a worker of its own and the picture can go on playing. */
const gifEngine = new Engine();

const reach = location.protocol === "file:" ? " It works where this file is at the same path." : "";
const copied = `The link is copied. It holds your input.${reach}`;

byId("copy-link").onclick = () => copy(makeLink(), copied).catch(complain);
byId("save-input").onclick = () => download(`${state.day.name}.txt`, inputBytes());
byId("save-png").onclick = () => savePng().catch(complain);
byId("save-gif").onclick = () => saveGif().catch(complain);
addEventListener("hashchange", () => followLink().catch(complain));

watch(({ status, trouble }) => [!status, trouble], showButtons);

function showButtons() {
  find("save-png", HTMLButtonElement).disabled = state.status === null;
  find("save-gif", HTMLButtonElement).disabled = state.trouble !== null;
}

async function savePng() {
  const { day, part, status } = state;
  if (status) download(`${day.name}-part-${part}-step-${status.step}.png`, await png(status.step));
}

async function saveGif() {
  const request = { ...query(state.part), styles: state.styles };
  const { bytes } = await gifEngine.call("Making the GIF", "gif", request, inputBytes());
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
