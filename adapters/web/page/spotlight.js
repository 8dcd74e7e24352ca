// Lighting up what a reason is about. The reason's own sentence says it all to a screen reader.

/** @import { Spotlight } from "./types.js" */

/**
 * The row whose clue rules the guess out, and its pegs that matter.
 * @param {Element} within Holds a `.played` row for each turn.
 * @param {Spotlight | null} spotlight
 */
export function lightClue(within, spotlight) {
  within.querySelectorAll(".played").forEach((row, index) => {
    const lit = spotlight?.turn === index + 1;
    row.classList.toggle("lit", lit);
    lightPegs(row, lit ? spotlight.clue_slots : []);
  });
}

/**
 * @param {Element} row
 * @param {number[]} slots
 */
export function lightPegs(row, slots) {
  row
    .querySelectorAll(".pegs > :is(.peg, .slot)")
    .forEach((place, slot) => place.classList.toggle("lit", slots.includes(slot)));
}
