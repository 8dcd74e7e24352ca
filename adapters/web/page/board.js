// A game's screen.

import { art, legend } from "./art.js";
import { celebrate } from "./confetti.js";
import { buttonRows, fieldForm } from "./controls.js";
import { arrange, element, prefersStillness } from "./dom.js";
import { earlierRowGotThrough } from "./drafts.js";
import { Editor } from "./editor.js";
import { guessTable, peg, pegNames, rowNumber, sizing } from "./guesses.js";
import { haptic } from "./mini-app.js";
import { noticeArea, say, showNotice } from "./notices.js";
import { lightClue, lightPegs } from "./spotlight.js";
import { everyoneView } from "./stats.js";
import { plain, spokenForm, textBlock } from "./text.js";
import { word } from "./words.js";

/** @import { Board, Screen, Send } from "./types.js" */

const REVEAL_TIME = 900;

// When a notice or a turned phone takes room from the rows, the latest ones stay in sight.
const rowsResized = new ResizeObserver(([rows]) => rows && showLatest(rows.target));

/** Each turn draws it anew, but for the editor: a key must outlast a finger that is on it. */
export class BoardView {
  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.editor = board.check ? new Editor(board, send) : undefined;
    this.rows = element("div", { class: "rows" });
    this.side = element("div", { class: "side" });
    this.node = element("div", sizing(board, slotsOf(board)), this.rows, this.side);
  }

  /** Whether its editor can serve this board too. @param {Board} board */
  leadsTo(board) {
    const { key, colorblind } = this.board;
    return Boolean(this.editor) && board.key === key && board.colorblind === colorblind;
  }

  /**
   * @param {Screen} screen
   * @param {Board} board
   */
  show(screen, board) {
    this.board = board;
    if (board.check) this.editor?.show(board);
    else this.editor = undefined;
    const state = [this.editor ? "playing" : "resting", board.won && "won"];
    const classes = [
      "board",
      ...state,
      board.turns === 1 && "single",
      board.tutorial && "tutorial",
    ];
    this.node.className = classes.filter(Boolean).join(" ");
    this.showRows();
    this.showSide(screen);
  }

  /** @private */
  showRows() {
    const { board, editor } = this;
    const lost = Boolean(board.code) && !board.won;
    arrange(
      this.rows,
      !lost && secret(board),
      !board.code && legend(board.legend),
      board.guesses.length > 0 && guessTable(board, editor?.copy.bind(editor)),
      lost && answer(board), // beside the verdict, which is where a long board is scrolled to
      editor?.row,
      ...(editor ? blankRows(board) : []),
    );
    lightClue(this.rows, board.spotlight);
    const missed = board.given > 0 && this.rows.querySelector(".played:last-child");
    if (missed && board.spotlight) lightPegs(missed, board.spotlight.guess_slots);
    rowsResized.disconnect();
    if (editor) rowsResized.observe(this.rows);
  }

  /** @private @param {Screen} screen */
  showSide(screen) {
    const { board, editor, send } = this;
    arrange(
      this.side,
      textBlock(textOf(screen)),
      fieldForm(screen.field, send),
      !board.code && noticeArea,
      editor?.keypad,
      buttonRows(screen.buttons, send, () => editor?.draft.row.pegs ?? board.row),
      editor && element("p", { class: "keys" }, word("keys", { last: board.pegs.length })),
      board.everyone && everyoneView(board.everyone),
      Boolean(board.code) && noticeArea,
    );
  }
}

/** All that a screen says in its block of text. @param {Screen} screen */
export function textOf({ scene, text }) {
  return scene?.kind === "board" ? [...scene.status, ...text] : text;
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
  const note = earlierRowGotThrough(board) ? plain(word("got_through")) : board.note;
  const status = spokenForm(board.status);
  if (before && status !== spokenForm(before.status) && before.version !== board.version) {
    say(status);
  }
  if (note.length > 0) showNotice(note);
  if (!before || newClue || justEnded) say(`${board.spoken} ${spokenForm(note)}`.trim());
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

/** The row being filled goes at the foot, to leave most room for guesses. @param {Element} rows */
function showLatest(rows) {
  const latest = rows.querySelector(".guesses")?.getBoundingClientRect();
  const current = rows.querySelector(".current")?.getBoundingClientRect();
  if (!latest || !current) return;
  const overhang = latest.bottom + current.height + 16 - rows.getBoundingClientRect().bottom;
  rows.scrollTop += overhang;
}

/** @param {Board} board */
function slotsOf(board) {
  return (board.code || board.row).length;
}

/** @param {Board} board */
function secret(board) {
  const cover = () => element("span", { class: "peg cover" }, art("cover"));
  const pegs = board.code
    ? [...board.code].map((digit) => peg(board, digit))
    : Array.from({ length: slotsOf(board) }, cover);
  const name = board.code
    ? word("code", { pegs: pegNames(board, board.code) })
    : word("code_hidden");
  return element(
    "div",
    { class: `row secret ${board.code ? "open" : "hidden"}`, role: "img", "aria-label": name },
    element("div", { class: "pegs" }, ...pegs),
  );
}

/** A lost game's code, named and set apart so that it is not taken for a guess.
 * @param {Board} board */
function answer(board) {
  const caption = element("p", { "aria-hidden": "true" }, word("the_code"));
  return element("div", { class: "answer" }, caption, secret(board));
}

/** One for each turn after the current one. @param {Board} board */
function blankRows(board) {
  const current = board.guesses.length + 1;
  const holes = () => Array.from({ length: slotsOf(board) }, () => element("i"));
  return Array.from({ length: board.given + board.turns - current }, (_, index) =>
    element(
      "div",
      { class: "row blank", "aria-hidden": "true" },
      element(
        "span",
        { class: "number" },
        element("span", {}, rowNumber(board, current + index + 1)),
      ),
      element("div", { class: "pegs" }, ...holes()),
    ),
  );
}
