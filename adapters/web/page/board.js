// A game's screen.

import { art, legend } from "./art.js";
import { celebrate } from "./confetti.js";
import { buttonRows, fieldForm } from "./controls.js";
import { arrange, element, prefersStillness } from "./dom.js";
import { earlierRowGotThrough } from "./drafts.js";
import { Editor } from "./editor.js";
import { guessTable, peg, pegNames, showGuesses, sizing } from "./guesses.js";
import { haptic } from "./mini-app.js";
import { noticeArea, say, showNotice } from "./notices.js";
import { plain, spokenForm, textBlock } from "./text.js";
import { word } from "./words.js";

/** @import { Board, Screen, Send } from "./types.js" */

const REVEAL_TIME = 900;

// When a notice or a turned phone takes room from the rows, the latest ones stay in sight.
const rowsResized = new ResizeObserver(([rows]) => rows && showLatest(rows.target));

/** It lasts through a game's turns: drawing every peg anew would hold up the clue on a slow phone. */
export class BoardView {
  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.slots = (board.code || board.row).length;
    this.editor = board.check ? new Editor(board, send) : undefined;
    this.cover = secret({ ...board, code: "" }, this.slots);
    this.legend = legend(board.legend);
    this.table = guessTable();
    this.blanks = this.editor ? blankRows(board, this.slots) : [];
    this.rows = element("div", { class: "rows" });
    this.side = element("div", { class: "side" });
    this.node = element("div", sizing(board, this.slots), this.rows, this.side);
  }

  /** Whether this is the game on show, with nothing to redraw in its rows. @param {Board} board */
  leadsTo(board) {
    const { key, colorblind, guesses } = this.board;
    const sameRows = guesses.every(({ pegs }, turn) => pegs === board.guesses[turn]?.pegs);
    return Boolean(this.editor) && board.key === key && board.colorblind === colorblind && sameRows;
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
    const classes = ["board", ...state, board.turns === 1 && "single"];
    this.node.className = classes.filter(Boolean).join(" ");
    this.showRows();
    this.showSide(screen);
  }

  /** @private */
  showRows() {
    const { board, editor } = this;
    const lost = Boolean(board.code) && !board.won;
    const code = board.code ? secret(board, this.slots) : this.cover;
    showGuesses(this.table, board, board.guesses, editor?.copy.bind(editor));
    this.table.querySelector(".fresh")?.classList.remove("fresh");
    arrange(
      this.rows,
      !lost && code,
      !board.code && this.legend,
      board.guesses.length > 0 && this.table,
      lost && code, // beside the verdict, which is where a long board is scrolled to
      editor?.row,
      ...(editor ? this.blanks.slice(board.guesses.length) : []),
    );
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
 * One for each turn after the first.
 * @param {Board} board
 * @param {number} slots
 */
function blankRows(board, slots) {
  const holes = () => Array.from({ length: slots }, () => element("i"));
  return Array.from({ length: board.turns - 1 }, (_, index) =>
    element(
      "div",
      { class: "row blank", "aria-hidden": "true" },
      element("span", { class: "number" }, element("span", {}, String(index + 2))),
      element("div", { class: "pegs" }, ...holes()),
    ),
  );
}
