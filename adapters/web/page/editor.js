// The row being filled and its keypad. Nothing here waits for the network but Check.

import { abandon, unanswered } from "./actions.js";
import { icon } from "./art.js";
import { button, element, fill } from "./dom.js";
import { draftFor, keepDraft } from "./drafts.js";
import { peg, pegNames, rowNumber } from "./guesses.js";
import { haptic } from "./mini-app.js";
import { clearNotice, say, showNotice } from "./notices.js";
import { EMPTY, deleting, dropping, isFull, moving, rowOf, tapping } from "./row.js";
import { isSettling } from "./settling.js";
import { lightPegs } from "./spotlight.js";
import { plain } from "./text.js";
import { clickOnLift } from "./touch.js";
import { word } from "./words.js";

/** @import { Row } from "./row.js" */
/** @import { Board, Send } from "./types.js" */

export class Editor {
  /**
   * @param {Board} board
   * @param {Send} send
   */
  constructor(board, send) {
    this.board = board;
    this.send = send;
    this.draft = draftFor(board);
    this.crossing = false;
    /** @private Whether the player has touched the row since this board arrived. */
    this.edited = false;
    /** @private @type {string[]} Tapped while the row is being checked, so meant for the next. */
    this.earlyPegs = [];
    this.slots = [...board.row].map((_, slot) =>
      button({ class: "slot", "data-focus": `slot-${slot}` }, () => this.tap(slot)),
    );
    this.keys = board.pegs.map(({ digit }) => ({ digit, key: this.pegKey(digit) }));
    this.pencil = toolKey("pencil", word("cross_out"), () => this.togglePencil());
    this.checkKey = button(
      { class: "key check", "data-focus": "check" },
      () => this.check(),
      word("check"),
    );
    this.number = element("span", { class: "number", "aria-hidden": "true" });
    this.row = element(
      "div",
      { class: "row current", role: "group", "aria-label": word("row") },
      this.number,
      element("div", { class: "pegs" }, ...this.slots),
      element("div", { class: "marks" }),
    );
    this.keypad = element(
      "div",
      { class: "keypad", role: "group", "aria-label": word("keypad") },
      ...this.keys.map(({ key }) => key),
      this.pencil,
      toolKey("delete", word("delete"), () => this.delete()),
      this.checkKey,
    );
    clickOnLift([...this.slots, ...this.keypad.querySelectorAll("button")], this.checkKey);
    this.keypad.dataset["pegs"] = String(board.pegs.length);
  }

  /** @param {Board} board The same game, as it is now. */
  show(board) {
    this.board = board;
    this.draft = draftFor(board);
    this.crossing = this.edited = false;
    fill(this.number, rowNumber(board, board.guesses.length + 1));
    this.draw();
  }

  /** @param {string} digit */
  press(digit) {
    if (!this.keys.some((key) => key.digit === digit)) return;
    if (this.crossing) this.cross(digit);
    else if (this.isBeingChecked()) this.holdEarlyPeg(digit);
    else if (this.draft.row.slot === null) this.refuse(word("row_full"));
    else this.edit(dropping(this.draft.row, digit), "drop");
  }

  /** @param {number} slot */
  tap(slot) {
    this.edit(tapping(this.draft.row, slot), "select");
  }

  /** @param {1 | -1} step */
  move(step) {
    this.edit(moving(this.draft.row, step), "select");
  }

  delete() {
    if (this.earlyPegs.pop()) haptic("select");
    else this.edit(deleting(this.draft.row), "select");
  }

  /** @param {string} pegs */
  copy(pegs) {
    this.edit(rowOf(pegs), "drop");
  }

  check() {
    if (isSettling() && !this.edited) return; // a second Enter
    if (!isFull(this.draft.row)) return this.refuse(word("row_unfilled"));
    this.send({ button: this.board.check, text: this.draft.row.pegs });
  }

  /** By Check, or by another button that plays the row. @param {string | undefined} text */
  noteSent(text) {
    if (text !== this.draft.row.pegs) return;
    this.draft.sent = [...new Set(this.draft.sent).add(text)];
    keepDraft(this.draft);
  }

  togglePencil() {
    this.crossing = !this.crossing;
    if (this.crossing) {
      showNotice(plain(word("crossing")), { topic: "pencil" });
    } else {
      clearNotice("pencil");
      this.sayRow(); // the X key leaves the focus elsewhere, so nothing else would be heard
    }
    this.draw();
  }

  takeEarlyPegs() {
    return this.earlyPegs.splice(0);
  }

  /** It says nothing, which would cut the spoken clue short. @param {string[]} digits */
  startWith(digits) {
    if (digits.length === 0) return;
    this.draft.row = digits.reduce(dropping, this.draft.row);
    keepDraft(this.draft);
    this.draw();
  }

  /** @private */
  isBeingChecked() {
    const pending = unanswered();
    return pending?.inFlight && pending.action.text === this.draft.row.pegs;
  }

  /** @private @param {string} digit */
  holdEarlyPeg(digit) {
    if (this.earlyPegs.length === this.slots.length) return this.refuse(word("row_full"));
    this.earlyPegs.push(digit);
    haptic("drop");
  }

  /** @private @param {string} digit */
  cross(digit) {
    const { crossed } = this.draft;
    this.draft.crossed = crossed.includes(digit) ? crossed.replace(digit, "") : crossed + digit;
    keepDraft(this.draft);
    haptic("select");
    this.draw();
    say(this.keyName(digit));
  }

  /**
   * @private
   * @param {Row} row
   * @param {"drop" | "select"} feel
   */
  edit(row, feel) {
    const changed = row.pegs !== this.draft.row.pegs;
    if (changed && this.isBeingChecked()) return;
    if (changed && unanswered()?.inFlight === false) {
      abandon(); // or a retry would do what the player has thought better of
      clearNotice("network");
    }
    this.edited = true;
    this.draft.row = row;
    keepDraft(this.draft);
    clearNotice("row");
    haptic(feel);
    this.draw();
    if (changed || row.slot === null) this.sayRow();
    else say(this.slotName(row.slot));
  }

  /** @private */
  sayRow() {
    say(word("row_now", { pegs: pegNames(this.board, this.draft.row.pegs) }));
  }

  /** @private @param {string} why */
  refuse(why) {
    showNotice(plain(why), { topic: "row" });
    haptic("refused");
    this.row.classList.add("shaken");
    this.row.onanimationend = () => this.row.classList.remove("shaken");
  }

  /** @private */
  draw() {
    const { row, crossed } = this.draft;
    this.slots.forEach((slot, index) => {
      const digit = row.pegs.charAt(index);
      fill(slot, digit !== EMPTY && peg(this.board, digit));
      slot.setAttribute("aria-label", this.slotName(index));
      slot.setAttribute("aria-current", String(index === row.slot));
    });
    const { spotlight } = this.board;
    lightPegs(this.row, spotlight?.guess === row.pegs ? spotlight.guess_slots : []);
    for (const { digit, key } of this.keys) {
      key.classList.toggle("crossed", crossed.includes(digit));
      key.classList.toggle("ruled-out", this.board.ruled_out.includes(digit));
      key.setAttribute("aria-label", this.keyName(digit));
    }
    this.pencil.setAttribute("aria-pressed", String(this.crossing));
    this.keypad.classList.toggle("crossing", this.crossing);
    this.checkKey.classList.toggle("ready", isFull(row));
  }

  /** @private @param {number} slot */
  slotName(slot) {
    const name = pegNames(this.board, this.draft.row.pegs.charAt(slot));
    return word("slot", { number: slot + 1, peg: name });
  }

  /** @private @param {string} digit */
  keyName(digit) {
    const name = pegNames(this.board, digit);
    if (this.draft.crossed.includes(digit)) return word("peg_crossed", { peg: name });
    return this.board.ruled_out.includes(digit) ? word("peg_ruled_out", { peg: name }) : name;
  }

  /** @private @param {string} digit */
  pegKey(digit) {
    const key = button(
      { class: "key", "data-focus": `peg-${digit}`, "aria-keyshortcuts": digit },
      () => this.press(digit),
      peg(this.board, digit),
    );
    key.dataset["digit"] = digit;
    return key;
  }
}

/**
 * @param {string} name
 * @param {string} label
 * @param {() => void} onClick
 */
function toolKey(name, label, onClick) {
  const attributes = { class: `key tool ${name}`, title: label, "data-focus": name };
  return button(attributes, onClick, icon(name), element("span", {}, label));
}
