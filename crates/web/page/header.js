// The choice of puzzle, its rules, and the help.

import { byId, capitalised, choice, find } from "./dom.js";
import { days } from "./engine.js";
import { changed, desk, openDay } from "./model.js";
import { payload } from "./payload.js";

export function setUpHeader() {
  const tabs = days.map((day) =>
    choice({ name: "day", onchange: () => openDay(day) }, capitalised(day.name)),
  );
  byId("days").append(...tabs);

  changed.listen((kind) => {
    if (kind !== "day") return;
    const { name, about, styles, realSize } = desk.day;
    const tab = tabs[days.indexOf(desk.day)];
    /** @type {HTMLInputElement} */ (tab.control).checked = true;
    byId("days").scrollLeft = tab.offsetLeft - byId("days").clientWidth / 3;
    document.title = `${capitalised(name)} · Grid puzzles`;
    byId("about").textContent = about;
    document.body.classList.toggle("no-picture", styles === null && realSize === null);
    // eslint-disable-next-line no-restricted-properties -- the packer's own rendering of a README
    byId("rules-text").innerHTML = payload.rules[name] || "This day has no README.";
    for (const link of byId("rules-text").querySelectorAll("a")) link.target = "_blank";
  });

  for (const name of ["rules", "help"]) {
    const dialog = find(name, HTMLDialogElement);
    byId(`show-${name}`).onclick = () => dialog.showModal();
    // Only the backdrop is the dialog itself.
    dialog.onclick = ({ target }) => target === dialog && dialog.close();
  }
}
