// A game's screen.

import { art, legend } from "./art.js";
import { celebrate } from "./confetti.js";
import { buttonRows, fieldForm } from "./controls.js";
import { element, prefersStillness } from "./dom.js";
import { Editor } from "./editor.js";
import { guessTable, peg, pegNames, sizing } from "./guesses.js";
import { haptic } from "./mini-app.js";
import { noticeArea, say, showNotice } from "./notices.js";
import { spokenForm, textBlock } from "./text.js";
import { word } from "./words.js";

/** @import { Board, Screen, Send } from "./types.js" */

const REVEAL_TIME = 900;

// When a notice or a turned phone takes room from the rows, the latest ones stay in sight.
const rowsResized = new ResizeObserver(([rows]) => rows && showLatest(rows.target));

/**
 * @param {Screen} screen
 * @param {Board} board
 * @param {Send} send
 */
export function boardView(screen, board, send) {
  const editor = board.check ? new Editor(board, send) : undefined;
  const slots = (board.code || board.row).length;
  const lost = Boolean(board.code) && !board.won;
  const rows = element(
    "div",
    { class: "rows" },
    !lost && secret(board, slots),
    !board.code && legend(board.legend),
    board.guesses.length > 0 && guessTable(board, board.guesses, editor?.copy.bind(editor)),
    lost && secret(board, slots), // beside the verdict, which is where a long board is scrolled to
    editor?.row,
    ...(editor ? blankRows(board, slots) : []),
  );
  const side = element(
    "div",
    { class: "side" },
    textBlock(screen.text),
    fieldForm(screen.field, send),
    !board.code && noticeArea,
    editor?.keypad,
    buttonRows(screen.buttons, send, () => editor?.draft.row.pegs ?? board.row),
    editor && element("p", { class: "keys" }, word("keys", { last: board.pegs.length })),
    board.code && noticeArea,
  );
  const state = [editor ? "playing" : "resting", board.won && "won", board.turns === 1 && "single"];
  const look = { class: ["board", ...state.filter(Boolean)].join(" "), ...sizing(board, slots) };
  rowsResized.disconnect();
  if (editor) rowsResized.observe(rows);
  const node = element("div", look, rows, side);
  return { node, editor };
}

/**
 * Show and say what is new, once the board is on the page.
 * @param {HTMLElement} node
 * @param {Board} board
 * @param {Board | null} before The same game, if that is what was on the page.
 */
export function announce(node, board, before) {
  const newClue = before && board.guesses.length > before.guesses.length;
  const justEnded = before && board.code && !before.code;
  if (board.note.length > 0) showNotice(board.note);
  if (!before || newClue || justEnded) say(`${board.spoken} ${spokenForm(board.note)}`.trim());
  if (newClue) node.querySelector(".played:last-child")?.classList.add("fresh");
  if (newClue) haptic(board.won ? "won" : "clue");
  // Such a board asks a question, which must not be left below the fold.
  if (!board.check && !board.code) node.lastElementChild?.scrollIntoView({ block: "nearest" });
  if (!justEnded) return;
  node.classList.add("just-ended");
  if (board.won) celebrate(board.pegs);
  node.querySelector(".played:last-child")?.scrollIntoView({ block: "nearest" });
  const behavior = prefersStillness() ? "auto" : "smooth";
  const showResult = () => node.lastElementChild?.scrollIntoView({ block: "nearest", behavior });
  setTimeout(showResult, prefersStillness() ? 0 : REVEAL_TIME);
}

/** @param {Element} rows */
function showLatest(rows) {
  const latest = rows.querySelector(".guesses")?.getBoundingClientRect();
  const current = rows.querySelector(".current")?.getBoundingClientRect();
  if (!latest || !current) return;
  const overhang = latest.bottom + current.height + 16 - rows.getBoundingClientRect().bottom;
  if (overhang > 0) rows.scrollTop += overhang;
}

/**
 * @param {Board} board
 * @param {number} slots
 */
function secret(board, slots) {
  const cover = () => element("span", { class: "peg cover" }, art("cover"));
  const pegs = board.code
    ? [...board.code].map((digit) => peg(board, digit))
    : Array.from({ length: slots }, cover);
  const name = board.code
    ? word("code", { pegs: pegNames(board, board.code) })
    : word("code_hidden");
  return element(
    "div",
    { class: `row secret ${board.code ? "open" : "hidden"}`, role: "img", "aria-label": name },
    element("div", { class: "pegs" }, ...pegs),
  );
}

/**
 * @param {Board} board
 * @param {number} slots
 */
function blankRows(board, slots) {
  const holes = () => Array.from({ length: slots }, () => element("i"));
  const next = board.guesses.length + 2;
  return Array.from({ length: board.turns - next + 1 }, (_, index) =>
    element(
      "div",
      { class: "row blank", "aria-hidden": "true" },
      element("span", { class: "number" }, element("span", {}, String(next + index))),
      element("div", { class: "pegs" }, ...holes()),
    ),
  );
}
