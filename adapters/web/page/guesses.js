// Pegs, and the table of guesses with their clues.

import { art } from "./art.js";
import { button, element, unseen } from "./dom.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Guess, PegSet } from "./types.js" */

/**
 * @param {PegSet} set
 * @param {string} digit
 * @param {string} [square] The mark that it sits on.
 */
export function peg(set, digit, square) {
  const found = set.pegs.find((one) => one.digit === digit);
  return element(
    "span",
    { class: "peg", "data-peg": digit, "aria-hidden": "true" },
    square && element("span", { class: "square" }, art(square)),
    found && art(found.art),
    set.colorblind && element("b", {}, digit),
  );
}

/**
 * @param {PegSet} set
 * @param {string} digits
 */
export function pegNames(set, digits) {
  /** @param {string} digit */
  const name = (digit) => set.pegs.find((one) => one.digit === digit)?.name ?? word("empty");
  return [...digits].map(name).join(", ");
}

/**
 * The attributes from which the styles size a set's rows.
 * @param {PegSet} set
 * @param {number} slots
 */
export function sizing(set, slots) {
  return {
    "data-slots": String(slots),
    "data-positional": set.positional && "",
    "data-colorblind": set.colorblind && "",
  };
}

/**
 * @param {PegSet} set
 * @param {Guess} guess
 */
export function guessPegs(set, guess) {
  /** @param {number} slot */
  const square = (slot) => (set.positional ? guess.marks[slot]?.art : undefined);
  return [...guess.pegs].map((digit, slot) => peg(set, digit, square(slot)));
}

/**
 * @param {PegSet} set
 * @param {Guess} guess
 * @returns {Child[]}
 */
export function clue(set, guess) {
  const dots = set.positional ? [] : guess.marks.map((mark) => art(mark.art));
  return [...dots, unseen(guess.clue)];
}

/**
 * The roles are spelled out because some browsers drop them from a table laid out as a grid.
 * @param {PegSet} set
 * @param {Guess[]} guesses
 * @param {((pegs: string) => void) | undefined} copy Without it, no guess can be copied.
 */
export function guessTable(set, guesses, copy) {
  const headings = ["turn", "guess", "clue"].map((key) =>
    element("th", { scope: "col", role: "columnheader" }, word(key)),
  );
  return element(
    "table",
    { class: "guesses", role: "table", "aria-label": word("guesses") },
    element("thead", { class: "unseen" }, element("tr", { role: "row" }, ...headings)),
    element("tbody", {}, ...guesses.map((guess, index) => guessRow(set, guess, index + 1, copy))),
  );
}

/**
 * @param {PegSet} set
 * @param {Guess} guess
 * @param {number} turn
 * @param {((pegs: string) => void) | undefined} copy
 */
function guessRow(set, guess, turn, copy) {
  const names = pegNames(set, guess.pegs);
  const label = word("copy_guess", { pegs: names });
  const attributes = { class: "copy", "aria-label": label, "data-focus": `copy-${turn}` };
  const name = copy ? button(attributes, () => copy(guess.pegs)) : unseen(names);
  const pegs = [...guessPegs(set, guess), name];
  return element(
    "tr",
    { class: "row played", role: "row" },
    element("th", { class: "number", scope: "row", role: "rowheader" }, String(turn)),
    element("td", { role: "cell" }, element("div", { class: "pegs" }, ...pegs)),
    element("td", { class: "marks", role: "cell" }, ...clue(set, guess)),
  );
}
