// The choice of puzzle, and what describes the chosen one.

/** @import { Day } from "./protocol.js" */
import { openDay } from "./actions.js";
import { byId, capitalised, choice } from "./dom.js";
import { watch } from "./state.js";
import { days, payload } from "./workers.js";

const tabBar = byId("days");
const tabs = days.map((day) => choice("day", capitalised(day.name), () => openDay(day)));
tabBar.append(...tabs);

watch(["day"], ({ day }) => {
  const index = days.indexOf(day);
  tabBar.querySelectorAll("input")[index].checked = true;
  tabBar.scrollLeft = tabs[index].offsetLeft - tabBar.clientWidth / 3;
  document.title = `${capitalised(day.name)} · Grid puzzles`;
  byId("about").textContent = day.about;
  document.body.classList.toggle("no-picture", day.styles === null && day.realSize === null);
  showRules(day);
});

/** @param {Day} day */
function showRules(day) {
  const rules = byId("rules-text");
  // eslint-disable-next-line no-restricted-properties -- the packer's own rendering of a README
  rules.innerHTML = payload.rules[day.name] || "This day has no README.";
  for (const link of rules.querySelectorAll("a")) link.target = "_blank";
}
