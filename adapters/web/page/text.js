// The server's text, as elements.

import { art } from "./art.js";
import { element } from "./dom.js";

/** @import { Piece, Text } from "./types.js" */

/** @param {Piece[]} line */
export function pieces(line) {
  return line.map((piece) => {
    if (piece.art) return art(piece.art, piece.text);
    if (!piece.kind) return piece.text;
    return element(piece.kind === "bold" ? "strong" : "code", {}, piece.text);
  });
}

/** @param {Text} text */
export function paragraphs(text) {
  return text.map((lines) =>
    element("p", {}, ...lines.map((line) => element("span", { class: "line" }, ...pieces(line)))),
  );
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
