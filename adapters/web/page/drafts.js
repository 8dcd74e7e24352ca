// What a player has done to a board that the server does not know: the row and the crossed pegs.

import { isBlank, rowOf } from "./row.js";
import { currentPlayer } from "./session.js";
import { load, save } from "./storage.js";

/** @import { Row } from "./row.js" */
/** @import { Board } from "./types.js" */
/** @typedef {{game: string, turn: number, row: Row, crossed: string, fromChat: string}} Draft */

const GAMES_KEPT = 20;

/** This tab's own come first, so that another tab cannot change a row under the player's hand.
 * @type {Map<string, Draft>} */
const inThisTab = new Map();

/**
 * @param {Board} board
 * @returns {Draft}
 */
export function draftFor(board) {
  const game = `${currentPlayer()}:${board.key}`;
  const turn = board.guesses.length;
  const fresh = { game, turn, row: rowOf(board.row), crossed: "", fromChat: board.row };
  const kept = inThisTab.get(game) ?? stored().find((draft) => draft.game === game);
  if (!kept || kept.turn > turn) return fresh;
  const played = board.guesses.slice(kept.turn).some((guess) => guess.pegs === kept.row.pegs);
  const overtaken = isBlank(kept.row) && (kept.turn < turn || kept.fromChat !== board.row);
  return { ...fresh, crossed: kept.crossed, row: played || overtaken ? fresh.row : kept.row };
}

/** @param {Draft} draft */
export function keepDraft(draft) {
  inThisTab.set(draft.game, draft);
  const others = stored().filter((other) => other.game !== draft.game);
  save("drafts", [draft, ...others].slice(0, GAMES_KEPT));
}

export function forgetDrafts() {
  inThisTab.clear();
  save("drafts", null);
}

/** @returns {Draft[]} */
function stored() {
  return load("drafts") ?? [];
}
