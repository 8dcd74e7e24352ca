// The Account page: a sheet for each subject, with what can be done about it.

import { button, element } from "./dom.js";
import { paragraphs } from "./text.js";

/** @import { Account, Choice, Send } from "./types.js" */

/**
 * @param {Account} scene
 * @param {Send} send
 */
export function accountView({ sections }, send) {
  const sheets = sections.map(({ title, text, actions }) =>
    element(
      "section",
      { class: "text" },
      element("h2", {}, title),
      ...paragraphs(text),
      element("div", { class: "choices" }, ...choiceButtons(actions, (button) => send({ button }))),
    ),
  );
  return element("div", { class: "sheets" }, ...sheets);
}

/**
 * @param {Choice[]} choices
 * @param {(press: string) => void} choose
 */
export function choiceButtons(choices, choose) {
  return choices.map(({ label, press, danger }) =>
    button(
      { class: danger ? "button danger" : "button plain", "data-focus": press },
      () => choose(press),
      element("span", {}, label),
    ),
  );
}
