// Passing messages, and the progress of long work.

import { byId, make } from "./dom.js";

const tray = byId("notices");

/** @type {HTMLElement | undefined} */
let latest;

/**
 * Shows a message in place of the last. Good news leaves by itself.
 *
 * @param {"good" | "bad"} kind
 * @param {(Node | string)[]} contents
 */
export function tell(kind, ...contents) {
  const dismiss = () => notice.remove();
  const button = make("button", { onclick: dismiss }, "Dismiss");
  const role = kind === "bad" ? "alert" : "status";
  const notice = make("div", { className: `notice ${kind}`, role }, make("p", {}, ...contents));
  notice.append(button);
  latest?.remove();
  tray.append((latest = notice));
  if (kind === "good") setTimeout(dismiss, 6000);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

/** @param {unknown} error */
export const complain = (error) => tell("bad", messageOf(error));

/**
 * Work that shows a bar and a button to cancel it, once it has taken a second.
 *
 * @typedef {{ report: (share: number) => void, end: () => void }} Activity
 * @param {string} label
 * @param {() => void} cancel
 * @returns {Activity}
 */
export function begin(label, cancel) {
  const began = performance.now();
  const [text, bar] = [make("p"), make("progress", { ariaLabel: label })];
  const button = make("button", { onclick: cancel }, "Cancel");
  const notice = make("div", { className: "notice" }, text, bar, button);
  const timer = setInterval(() => {
    text.textContent = `${label}… ${Math.round((performance.now() - began) / 1000)} s`;
    if (!notice.isConnected) tray.prepend(notice);
  }, 1000);
  return {
    report(share) {
      bar.value = share;
    },
    end() {
      clearInterval(timer);
      notice.remove();
    },
  };
}

/**
 * @param {string} text
 * @param {string} confirmation
 */
export async function copy(text, confirmation) {
  try {
    await navigator.clipboard.writeText(text);
    tell("good", confirmation);
  } catch {
    // Browsers keep the clipboard from a page that is served without HTTPS.
    const field = make("textarea", { value: text, readOnly: true, ariaLabel: "Text to copy" });
    tell("bad", "The browser did not let the page copy this. Copy it from here:", field);
    field.select();
  }
}
