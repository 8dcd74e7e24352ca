// Dates and how they went: a month of the archive, or of the statistics.

import { art, legend } from "./art.js";
import { button, element, unseen } from "./dom.js";
import { word } from "./words.js";

/** @import { Calendar, Day, Send } from "./types.js" */

/**
 * @param {Calendar} calendar
 * @param {Send} send
 * @param {string} [name] Tells it from another on the same screen, for keeping the focus.
 */
export function calendarView(calendar, send, name = "") {
  const weekdays = calendar.weekdays.map(([short, whole]) =>
    element(
      "th",
      { scope: "col" },
      element("span", { "aria-hidden": "true" }, short),
      unseen(whole),
    ),
  );
  const weeks = calendar.weeks.map((week) =>
    element("tr", {}, ...week.map((day) => element("td", {}, day && dayView(day, send)))),
  );
  const months = calendar.months.length > 1 && monthPicker(calendar, send, `month${name}`);
  const table = element(
    "table",
    {},
    element("caption", { class: months && "unseen" }, calendar.caption),
    element("thead", {}, element("tr", {}, ...weekdays)),
    element("tbody", {}, ...weeks),
  );
  return element("div", { class: "calendar" }, months, table, legend(calendar.legend));
}

/**
 * @param {Calendar} calendar
 * @param {Send} send
 * @param {string} focus
 */
function monthPicker({ months, caption }, send, focus) {
  const options = months.map(([name, press]) =>
    element("option", { value: press, selected: name === caption && "" }, name),
  );
  const attributes = { "aria-label": word("month"), "data-focus": focus };
  const picker = element("select", attributes, ...options);
  picker.addEventListener("change", () => send({ button: picker.value }));
  return picker;
}

/**
 * @param {Day} day
 * @param {Send} send
 */
function dayView(day, send) {
  const face = [
    element("span", { "aria-hidden": "true" }, day.number),
    day.art && art(day.art),
    unseen(day.name),
  ];
  if (!day.press) return element("div", { class: "day" }, ...face);
  return button({ class: "day" }, () => send({ button: day.press }), ...face);
}
