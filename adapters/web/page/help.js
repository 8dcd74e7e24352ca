// A game's help: its rules, a worked example in pegs, tips, questions and the keys.

import { legend } from "./art.js";
import { button, element, unseen } from "./dom.js";
import { clue, guessPegs, peg, pegNames, sizing } from "./guesses.js";
import { paragraphs } from "./text.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Help, Send, Tab } from "./types.js" */

/**
 * @param {Help} help
 * @param {Send} send
 */
export function helpView(help, send) {
  const questions = help.questions.map(([asks, answer]) =>
    element("details", {}, element("summary", {}, asks), element("p", {}, answer)),
  );
  const keys = help.keys.map(([key, does]) =>
    element("div", {}, element("dt", {}, element("kbd", {}, key)), element("dd", {}, does)),
  );
  return element(
    "div",
    { class: "help" },
    tabs(help.games, send),
    section("rules", ...paragraphs(help.rules), legend(help.legend), palette(help)),
    section("example", example(help), element("p", {}, help.why)),
    section("how_to_play", ...paragraphs(help.playing)),
    section("tips", ...paragraphs(help.tips)),
    section("questions", element("div", {}, ...questions)),
    section("keyboard", element("dl", {}, ...keys)),
    help.modes.length > 0 && element("h2", {}, word("other_modes")),
    tabs(help.modes, send),
  );
}

/**
 * @param {Tab[]} list
 * @param {Send} send
 */
function tabs(list, send) {
  const buttons = list.map(({ name, press, current }) =>
    button(
      { class: `button ${current ? "highlight" : "plain"}`, "aria-current": current && "page" },
      () => send({ button: press }),
      element("span", {}, name),
    ),
  );
  return element("div", { class: "buttons" }, element("div", {}, ...buttons));
}

/**
 * @param {string} heading Its key among the page's words.
 * @param {Child[]} children
 */
function section(heading, ...children) {
  return element("section", { class: "text" }, element("h2", {}, word(heading)), ...children);
}

/** Every peg that the code may hold, with the number of its key. @param {Help} help */
function palette(help) {
  const numbered = { ...help, colorblind: true };
  const pegs = help.pegs.map(({ digit, name }) =>
    element("li", {}, peg(numbered, digit), unseen(`${digit} ${name}`)),
  );
  const many = pegs.length > 6 && "";
  return element(
    "ul",
    { class: "palette", "aria-label": word("keypad"), "data-many": many },
    ...pegs,
  );
}

/** @param {Help} help */
function example(help) {
  const code = [...help.code].map((digit) => peg(help, digit));
  return element(
    "div",
    { class: "example", ...sizing(help, help.code.length) },
    element("p", {}, word("example_code")),
    row([...code, unseen(pegNames(help, help.code))], []),
    element("p", {}, word("example_guess")),
    row(
      [...guessPegs(help, help.guess), unseen(pegNames(help, help.guess.pegs))],
      clue(help, help.guess),
    ),
  );
}

/**
 * @param {Child[]} pegs
 * @param {Child[]} marks
 */
function row(pegs, marks) {
  return element(
    "div",
    { class: "row played" },
    element("div", { class: "pegs" }, ...pegs),
    marks.length > 0 && element("div", { class: "marks" }, ...marks),
  );
}
