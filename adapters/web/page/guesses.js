// Pegs, and the table of guesses with their clues.

import { art } from "./art.js";
import { button, element, unseen } from "./dom.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Board, Guess, PegSet } from "./types.js" */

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
 * A drill's answers are counted apart from its clues, as "1/3".
 * @param {Board} board
 * @param {number} row From 1.
 */
export function rowNumber({ given, turns }, row) {
  return given > 0 && row > given ? `${row - given}/${turns}` : String(row);
}

/**
 * The roles are spelled out because some browsers drop them from a table laid out as a grid.
 * @param {Board} board
 * @param {((pegs: string) => void) | undefined} copy Without it, no guess can be copied.
 */
export function guessTable(board, copy) {
  const headings = ["turn", "guess", "clue"].map((key) =>
    element("th", { scope: "col", role: "columnheader" }, word(key)),
  );
  return element(
    "table",
    { class: "guesses", role: "table", "aria-label": word("guesses") },
    element("thead", { class: "unseen" }, element("tr", { role: "row" }, ...headings)),
    element(
      "tbody",
      {},
      ...board.guesses.map((guess, index) => guessRow(board, guess, index + 1, copy)),
    ),
  );
}

/**
 * @param {Board} board
 * @param {Guess} guess
 * @param {number} turn
 * @param {((pegs: string) => void) | undefined} copy
 */
function guessRow(board, guess, turn, copy) {
  const names = pegNames(board, guess.pegs);
  const label = word("copy_guess", { pegs: names });
  const attributes = { class: "copy", "aria-label": label, "data-focus": `copy-${turn}` };
  const name = copy ? button(attributes, () => copy(guess.pegs)) : unseen(names);
  const pegs = [...guessPegs(board, guess), name];
  return element(
    "tr",
    { class: turn === board.given ? "row played last-given" : "row played", role: "row" },
    element("th", { class: "number", scope: "row", role: "rowheader" }, rowNumber(board, turn)),
    element("td", { role: "cell" }, element("div", { class: "pegs" }, ...pegs)),
    element("td", { class: "marks", role: "cell" }, ...clue(board, guess)),
  );
}
