// What the packer put in the page.

import { byId } from "./dom.js";

/** @type {{ wasm: string, worker: string, rules: Record<string, string> }} */
export const payload = JSON.parse(byId("payload").textContent ?? "");
