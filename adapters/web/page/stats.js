// A panel of figures for each daily.

import { art } from "./art.js";
import { calendarView } from "./calendar.js";
import { element, unseen } from "./dom.js";
import { word } from "./words.js";

/** @import { Everyone, Panel, Progress, Send, Stats } from "./types.js" */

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
    panel.solves.length > 0 && chart(panel.solves_caption, panel.solves),
    panel.calendar && calendarView(panel.calendar, send, panel.art),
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

/** On a finished daily. @param {Everyone} everyone */
export function everyoneView({ caption, solves, own, you }) {
  return element("div", { class: "panel everyone" }, chart(caption, solves, { own, you }));
}

/**
 * @param {string} caption
 * @param {number[]} solves
 * @param {{own: number, you: string}} [mark] Without one, the tallest column stands out.
 */
function chart(caption, solves, mark) {
  const most = Math.max(1, ...solves);
  const numbered = most < 10 ** (solves.length > 5 ? 3 : 6) || !mark; // or they would overlap
  const columns = solves.map((count, index) => {
    const yours = mark?.own === index + 1 && mark.you;
    const bar = element("i", { class: (mark ? yours : count === most) && "most" });
    bar.style.setProperty("--part", String(count / most));
    const above = count > 0 && element("b", {}, numbered && String(count));
    const drawn = [yours && element("em", {}, yours), above, bar, String(index + 1)];
    const said = word("solves", { guesses: index + 1, count });
    return element(
      "li",
      {},
      element("div", { "aria-hidden": "true" }, ...drawn),
      unseen(yours ? `${said} (${yours})` : said),
    );
  });
  const heading = element("figcaption", {}, caption);
  return element("figure", { class: "chart" }, heading, element("ol", {}, ...columns));
}
