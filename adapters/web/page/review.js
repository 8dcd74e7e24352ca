// The coach's review: each guess, and how far it narrowed the field.

import { button, element, unseen } from "./dom.js";
import { clue, guessPegs, pegNames, sizing } from "./guesses.js";
import { lightClue, lightPegs } from "./spotlight.js";
import { paragraphs } from "./text.js";

/** @import { Review, Step } from "./types.js" */

/** @param {Review} review */
export function reviewView(review) {
  const list = element("ol");
  /** @param {number} turn */
  const light = (turn) => lightReason(list, review, turn);
  list.append(...review.steps.map((step, index) => stepView(review, step, index + 1, light)));
  light(review.steps.find((step) => step.reason_at)?.reason_at ?? 0);
  return element(
    "div",
    { class: "review", ...sizing(review, review.steps[0]?.pegs.length ?? 0) },
    review.opening && element("p", { class: "opening" }, review.opening),
    list,
  );
}

/**
 * One reason at a time, since a row can be both a misfit and the clue against a later one.
 * @param {Element} list
 * @param {Review} review
 * @param {number} turn Whose reason it is.
 */
function lightReason(list, review, turn) {
  lightClue(list, review.steps[turn - 1]?.spotlight ?? null);
  review.steps.forEach((step, index) => {
    const item = list.children[index];
    item?.querySelector(".reason")?.setAttribute("aria-pressed", String(index + 1 === turn));
    const row = item?.querySelector(".played");
    if (row && step.spotlight && step.reason_at === turn)
      lightPegs(row, step.spotlight.guess_slots);
  });
}

/**
 * @param {Review} review
 * @param {Step} step
 * @param {number} turn
 * @param {(turn: number) => void} light
 */
function stepView(review, step, turn, light) {
  const bar = element("i");
  bar.style.setProperty("--part", String(step.bar));
  const names = unseen(pegNames(review, step.pegs));
  const row = element(
    "div",
    { class: "row played" },
    element("span", { class: "number", "aria-hidden": "true" }, String(turn)),
    element("div", { class: "pegs" }, ...guessPegs(review, step), names),
    element("div", { class: "marks" }, ...clue(review, step)),
  );
  const [reason] = paragraphs(step.reason);
  const show = () => {
    light(turn);
    row.closest("ol")?.querySelector(".played.lit")?.scrollIntoView({ block: "nearest" });
  };
  return element(
    "li",
    {},
    row,
    step.left && element("p", { class: "left" }, element("span", { class: "bar" }, bar), step.left),
    reason && button({ class: "reason" }, show, ...reason.children),
    ...paragraphs(step.remark),
  );
}
