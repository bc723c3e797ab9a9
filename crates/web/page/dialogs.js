// Opening and closing the dialogs. Each has a button whose id is `show-` and its own.

import { byId, ignoreDoubleClicks } from "./dom.js";

for (const dialog of document.querySelectorAll("dialog")) {
  byId(`show-${dialog.id}`).addEventListener("click", () => {
    dialog.showModal();
    dialog.scrollTop = 0;
  });

  // The second half of a double-click on the button that opens the dialog lands in the dialog.
  ignoreDoubleClicks(dialog);

  // A dialog's contents fill it, so a click on the dialog itself is one on its backdrop. A form
  // cannot do the closing, because Firefox 115 applies the page's `form-action` policy to it.
  dialog.addEventListener("click", ({ target, detail: clicks }) => {
    const isOnBackdrop = target === dialog && clicks < 2;
    const isOnButton = target instanceof Element && target.closest("[data-closes]");
    if (isOnBackdrop || isOnButton) dialog.close();
  });
}
