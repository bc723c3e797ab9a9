// The choice of puzzle, and the dialogs.

import { openDay } from "./actions.js";
import { byId, capitalised, choice } from "./dom.js";
import { watch } from "./state.js";
import { days, payload } from "./workers.js";

const tabs = days.map((day) => choice("day", capitalised(day.name), () => openDay(day)));
byId("days").append(...tabs);

watch(["day"], ({ day }) => {
  byId("days").querySelectorAll("input")[days.indexOf(day)].checked = true;
  byId("days").scrollLeft = tabs[days.indexOf(day)].offsetLeft - byId("days").clientWidth / 3;
  document.title = `${capitalised(day.name)} · Grid puzzles`;
  byId("about").textContent = day.about;
  document.body.classList.toggle("no-picture", day.styles === null && day.realSize === null);
  // eslint-disable-next-line no-restricted-properties -- the packer's own rendering of a README
  byId("rules-text").innerHTML = payload.rules[day.name] || "This day has no README.";
  for (const link of byId("rules-text").querySelectorAll("a")) link.target = "_blank";
});

for (const dialog of document.querySelectorAll("dialog")) {
  byId(`show-${dialog.id}`).addEventListener("click", () => dialog.showModal());
  // A dialog's contents fill it, so a click on the dialog itself is one on its backdrop. A form
  // cannot do the closing, because Firefox 115 applies the page's `form-action` policy to it.
  dialog.addEventListener("click", ({ target }) => {
    const isOnButton = target instanceof Element && target.closest("[data-closes]");
    if (target === dialog || isOnButton) dialog.close();
  });
}
