// Short messages, and the progress of long work.

import { byId, fromTemplate, make } from "./dom.js";
import { Cancellation } from "./errors.js";

/** How many milliseconds good news stays. */
const GOOD_NEWS_TIME = 10_000;

const tray = byId("notices");

export function dismiss() {
  for (const notice of tray.querySelectorAll(".good, .bad")) notice.remove();
}

/**
 * A message is about the visitor's last action, so their next one dismisses it. Using the message's
 * own buttons does not, and nor does tabbing to them.
 *
 * @param {Event & { key?: string }} event
 */
function moveOn(event) {
  const isForMessage = event.key === "Tab" || event.composedPath().includes(tray);
  if (!isForMessage) dismiss();
}
addEventListener("pointerdown", moveOn, { capture: true });
addEventListener("keydown", moveOn, { capture: true });

/**
 * Shows a message in place of the last of its kind, so that good news never hides an error. Good
 * news also goes away after a while.
 *
 * @param {"good" | "bad"} kind
 * @param {(Node | string)[]} contents
 */
export function notify(kind, ...contents) {
  const button = make("button", { onclick: dismiss }, "Dismiss");
  const notice = make("div", { className: `notice ${kind}` }, make("p", {}, ...contents), button);
  notice.setAttribute("role", kind === "bad" ? "alert" : "status");
  tray.querySelector(`.${kind}`)?.remove();
  tray.append(notice);
  if (kind === "good") setTimeout(() => notice.remove(), GOOD_NEWS_TIME);
}

/** @param {Error} error */
export function showError(error) {
  if (!(error instanceof Cancellation)) notify("bad", error.message);
}

/**
 * Times some work, and gives a function to call when it ends. After a second, the work gets a
 * progress bar and a Cancel button. Most work is one frame, so nothing is built before then.
 *
 * @param {string} label
 * @param {() => void} cancel
 * @param {() => number} [share] How much of the work is done, from 0 to 1. NaN if that is unknown.
 */
export function startProgress(label, cancel, share = () => NaN) {
  const began = performance.now();
  /** @type {ReturnType<typeof fromTemplate> | undefined} */
  let get;
  const timer = setInterval(() => {
    get ??= fromTemplate("progress", { label });
    const seconds = Math.round((performance.now() - began) / 1000);
    get("p").textContent = `${label}… ${seconds} s`;
    get("button").onclick = cancel;
    if (share() >= 0) get("progress").value = share();
    if (!get("div").isConnected) tray.prepend(get("div"));
  }, 1000);
  return () => {
    clearInterval(timer);
    get?.("div").remove();
  };
}

/**
 * Call this straight from a click. WebKit refuses the clipboard after an `await`, but it lets a
 * `ClipboardItem` wait for its text. Firefox has those only from version 127.
 *
 * @param {Promise<string>} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation) {
  try {
    if ("ClipboardItem" in window) {
      const type = "text/plain";
      const blob = text.then((contents) => new Blob([contents], { type }));
      // If there is no text, `await text` below reports why.
      blob.catch(() => {});
      await navigator.clipboard.write([new ClipboardItem({ [type]: blob })]);
    } else {
      await navigator.clipboard.writeText(await text);
    }
    notify("good", confirmation);
  } catch {
    // Browsers keep the clipboard from a page that is served without HTTPS.
    const value = await text;
    const field = make("textarea", { value, readOnly: true, title: "Text to copy" });
    notify("bad", "The browser did not let the page copy this. Copy it from here:", field);
    field.select();
  }
}
