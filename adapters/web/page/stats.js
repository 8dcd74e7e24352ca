// A panel of figures for each daily.

import { art } from "./art.js";
import { calendarView } from "./calendar.js";
import { element, unseen } from "./dom.js";
import { word } from "./words.js";

/** @import { Panel, Progress, Send, Stats } from "./types.js" */

/**
 * @param {Stats} stats
 * @param {Send} send
 */
export function statsView(stats, send) {
  return element("div", { class: "panels" }, ...stats.panels.map((one) => panelView(one, send)));
}

/**
 * @param {Panel} panel
 * @param {Send} send
 */
function panelView(panel, send) {
  const figures = panel.figures.map(([number, counts]) =>
    element("div", {}, element("dt", {}, counts), element("dd", {}, number)),
  );
  return element(
    "section",
    { class: "panel" },
    element("h2", {}, art(panel.art), panel.name),
    figures.length > 0 && element("dl", { class: "figures" }, ...figures),
    ...panel.remarks.map((remark) => element("p", {}, remark)),
    panel.progress && progressView(panel.progress),
    panel.solves.length > 0 && chart(panel),
    panel.calendar && calendarView(panel.calendar, send),
  );
}

/** @param {Progress} progress */
function progressView({ caption, figures, remark }) {
  const entries = figures.map(([number, counts, before]) =>
    element(
      "div",
      {},
      element("dt", {}, counts),
      element("dd", {}, number, before !== "" && element("small", {}, ` ${before}`)),
    ),
  );
  return element(
    "section",
    { class: "form" },
    element("h3", {}, caption),
    element("dl", { class: "figures" }, ...entries),
    remark !== "" && element("p", {}, remark),
  );
}

/** @param {Panel} panel */
function chart({ solves, solves_caption }) {
  const most = Math.max(1, ...solves);
  const columns = solves.map((count, index) => {
    const bar = element("i", { class: count === most && "most" });
    bar.style.setProperty("--part", String(count / most));
    const drawn = [count > 0 && element("b", {}, String(count)), bar, String(index + 1)];
    return element(
      "li",
      {},
      element("div", { "aria-hidden": "true" }, ...drawn),
      unseen(word("solves", { guesses: index + 1, count })),
    );
  });
  const caption = element("figcaption", {}, solves_caption);
  return element("figure", { class: "chart" }, caption, element("ol", {}, ...columns));
}
