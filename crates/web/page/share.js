// The ways to take something away: a link, the input, a PNG or a GIF.

import { byId, find } from "./dom.js";
import { Engine } from "./engine.js";
import { followLink, makeLink } from "./link.js";
import { desk, inputBytes, query } from "./model.js";
import { complain, copy } from "./notices.js";
import * as player from "./player.js";

const filmer = new Engine();

export function setUpSharing() {
  byId("copy-link").onclick = () => copyLink().catch(complain);
  byId("save-input").onclick = () => download(`${desk.day.name}.txt`, inputBytes());
  byId("save-png").onclick = () => savePng().catch(complain);
  byId("save-gif").onclick = () => saveGif().catch(complain);
  player.opened.listen(({ message, hasPicture }) => {
    find("save-png", HTMLButtonElement).disabled = !hasPicture;
    find("save-gif", HTMLButtonElement).disabled = message !== null;
  });
  addEventListener("hashchange", () => followLink().catch(complain));
}

async function copyLink() {
  const reach =
    location.protocol === "file:" ? " It works where this file is at the same path." : "";
  await copy(await makeLink(), `The link is copied. It holds your input.${reach}`);
}

async function savePng() {
  const name = `${desk.day.name}-part-${desk.part}-step-${player.frame?.step}.png`;
  download(name, await player.png());
}

async function saveGif() {
  const name = `${desk.day.name}-part-${desk.part}.gif`;
  const request = { query: query(desk.part), styles: desk.styles };
  await filmer.call("Starting the GIF", "open", request, inputBytes());
  download(name, (await filmer.call("Making the GIF", "gif", {})).bytes);
}

/**
 * @param {string} name
 * @param {import("./bytes.js").Bytes} bytes
 */
function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
