// The server's text, as elements.

import { art } from "./art.js";
import { element } from "./dom.js";

/** @import { Piece, Text } from "./types.js" */

const TAGS = /** @type {const} */ ({ bold: "strong", literal: "code" });

/** @param {Piece[]} line */
export function pieces(line) {
  /** @type {(HTMLElement | string)[]} */
  const nodes = [];
  /** Pegs that stand together are a code, which must not break across lines.
   * @type {HTMLElement | undefined} */
  let run;
  for (const piece of line) {
    if (!piece.art) {
      run = undefined;
      nodes.push(piece.kind ? element(TAGS[piece.kind], {}, piece.text) : piece.text);
      continue;
    }
    if (!run) nodes.push((run = element("span", { class: "run" }, takeNumber(nodes))));
    run.append(art(piece.art, piece.text));
  }
  return nodes;
}

/** Colour-blind mode writes a peg's number before it, and a new line must not part the two.
 * @param {(HTMLElement | string)[]} nodes */
function takeNumber(nodes) {
  const last = nodes[nodes.length - 1];
  if (typeof last !== "string" || !/\d$/.test(last)) return null;
  nodes[nodes.length - 1] = last.slice(0, -1);
  return last.slice(-1);
}

/** @param {Piece[]} line */
function lineView(line) {
  const look = line[0]?.text.startsWith("• ") ? "line bullet" : "line";
  return element("span", { class: look }, ...pieces(line));
}

/** @param {Text} text */
export function paragraphs(text) {
  return text.map((lines) => element("p", {}, ...lines.map(lineView)));
}

/** @param {Text} text */
export function textBlock(text) {
  return text.length > 0 && element("div", { class: "text" }, ...paragraphs(text));
}

/** @param {Text} text */
export function spokenForm(text) {
  /** @param {Piece} piece */
  const spoken = (piece) => (piece.art ? ` ${piece.text} ` : piece.text);
  return text.flatMap((lines) => lines.map((line) => line.map(spoken).join(""))).join(" ");
}

/**
 * @param {string} sentence
 * @returns {Text}
 */
export function plain(sentence) {
  return [[[{ text: sentence }]]];
}
