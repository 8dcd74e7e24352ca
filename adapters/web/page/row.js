// The half-filled row, and what each tap does to it, as in bot/engine/rows.py.

/** @typedef {{pegs: string, slot: number | null}} Row The slot is the highlighted one. */

export const EMPTY = "0";

/**
 * @param {string} pegs
 * @returns {Row}
 */
export function rowOf(pegs) {
  return { pegs, slot: pegs.includes(EMPTY) ? pegs.indexOf(EMPTY) : null };
}

/** @param {Row} row */
export function isFull(row) {
  return !row.pegs.includes(EMPTY);
}

/** @param {Row} row */
export function isBlank(row) {
  return [...row.pegs].every((peg) => peg === EMPTY);
}

/**
 * Fill the highlighted slot, and move on to the next empty one.
 * @param {Row} row
 * @param {string} peg
 * @returns {Row}
 */
export function dropping(row, peg) {
  if (row.slot === null) return row;
  const pegs = withPeg(row, row.slot, peg);
  const onward = (pegs + pegs).indexOf(EMPTY, row.slot);
  return { pegs, slot: onward >= 0 ? onward % pegs.length : null };
}

/**
 * A first tap selects a slot and a second clears it.
 * @param {Row} row
 * @param {number} slot
 * @returns {Row}
 */
export function tapping(row, slot) {
  return { pegs: slot === row.slot ? withPeg(row, slot, EMPTY) : row.pegs, slot };
}

/**
 * Clear the nearest peg at or before the highlight, or else the last one.
 * @param {Row} row
 * @returns {Row}
 */
export function deleting(row) {
  const filled = [...row.pegs].flatMap((peg, slot) => (peg === EMPTY ? [] : [slot]));
  const before = filled.filter((slot) => row.slot !== null && slot <= row.slot);
  const slot = before.pop() ?? filled.pop() ?? 0;
  return { pegs: withPeg(row, slot, EMPTY), slot };
}

/**
 * Move the highlight, round the ends. A full row has none, and is entered from either end.
 * @param {Row} row
 * @param {1 | -1} step
 * @returns {Row}
 */
export function moving(row, step) {
  const length = row.pegs.length;
  const from = row.slot ?? (step > 0 ? -1 : length);
  return { pegs: row.pegs, slot: (from + step + length) % length };
}

/**
 * @param {Row} row
 * @param {number} slot
 * @param {string} peg
 */
function withPeg(row, slot, peg) {
  return row.pegs.slice(0, slot) + peg + row.pegs.slice(slot + 1);
}
