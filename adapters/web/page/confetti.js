// The celebration of a win: the game's own pegs, thrown in the air.

import { art } from "./art.js";
import { element, prefersStillness } from "./dom.js";

/** @import { Peg } from "./types.js" */

const PIECES_A_PEG = 6;
const AFTER_THE_CLUE = 650;

/** @param {Peg[]} pegs */
export function celebrate(pegs) {
  if (!prefersStillness()) setTimeout(() => throwConfetti(pegs), AFTER_THE_CLUE);
}

/** @param {Peg[]} pegs */
function throwConfetti(pegs) {
  const pieces = pegs.flatMap((peg) => Array.from({ length: PIECES_A_PEG }, () => art(peg.art)));
  const layer = element("div", { class: "confetti", "aria-hidden": "true" }, ...pieces);
  document.body.append(layer);
  void Promise.allSettled(pieces.map(toss)).then(() => layer.remove());
}

/** @param {Element} piece */
function toss(piece) {
  const across = (Math.random() - 0.5) * Math.min(innerWidth * 1.2, 900);
  const height = (0.55 + Math.random() * 0.45) * innerHeight;
  const spin = (Math.random() - 0.5) * 900;
  const size = 0.6 + Math.random() * 0.7;
  /** @type {(part: number, up: number) => string} */
  const at = (part, up) =>
    `translate(${across * part}px, ${-up}px) rotate(${spin * part}deg) scale(${size})`;
  return piece.animate(
    [
      { transform: at(0, 0), easing: "cubic-bezier(0.2, 0.7, 0.5, 1)" },
      { transform: at(0.6, height), easing: "cubic-bezier(0.5, 0, 0.8, 0.4)", offset: 0.42 },
      { transform: at(1, 0) },
    ],
    { duration: 1700 + Math.random() * 700, delay: Math.random() * 300 },
  ).finished;
}
