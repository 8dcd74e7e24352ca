// The coach's review: each guess, and how far it narrowed the field.

import { element, unseen } from "./dom.js";
import { clue, guessPegs, pegNames, sizing } from "./guesses.js";
import { lightPegs } from "./spotlight.js";
import { paragraphs } from "./text.js";

/** @import { Review, Step } from "./types.js" */

/** @param {Review} review */
export function reviewView(review) {
  const steps = review.steps.map((step, index) => stepView(review, step, index + 1));
  return element(
    "div",
    { class: "review", ...sizing(review, review.steps[0]?.pegs.length ?? 0) },
    review.opening && element("p", { class: "opening" }, review.opening),
    element("ol", {}, ...steps),
  );
}

/**
 * @param {Review} review
 * @param {Step} step
 * @param {number} turn
 */
function stepView(review, step, turn) {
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
  lightPegs(row, step.spotlight?.guess_slots ?? []);
  return element(
    "li",
    {},
    row,
    step.left && element("p", { class: "left" }, element("span", { class: "bar" }, bar), step.left),
    ...paragraphs(step.remark),
  );
}
