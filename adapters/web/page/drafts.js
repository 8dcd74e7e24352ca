// What a player has done to a board that the server does not know: the row and the crossed pegs.

import { isBlank, rowOf } from "./row.js";
import { currentSession } from "./session.js";
import { inBrowser, inTab } from "./storage.js";

/** @import { Row } from "./row.js" */
/** @import { Board } from "./types.js" */

/**
 * @typedef {object} Draft
 * @property {string} game The player, a colon and the game's key.
 * @property {string | undefined} account
 * @property {number} turn
 * @property {Row} row
 * @property {string} crossed
 * @property {string} fromChat
 * @property {string[]} [sent] The rows that were checked on this turn.
 */

const GAMES_KEPT = 20;

/** A tab's own come first, so that another cannot change a row under the player's hand, even
 * across a reload. The browser's are for a tab that has none. */
const AREAS = [inTab, inBrowser];

/** This tab's own again, for where storage is refused.
 * @type {Map<string, Draft>} */
const inThisTab = new Map();

/**
 * @param {Board} board
 * @returns {Draft}
 */
export function draftFor(board) {
  const turn = board.guesses.length;
  const whose = { game: gameOf(board), account: currentSession()?.account };
  const fresh = { ...whose, turn, row: rowOf(board.row), crossed: "", fromChat: board.row };
  const kept = keptFor(board);
  if (!kept || kept.turn > turn) return fresh;
  const played = board.guesses.slice(kept.turn).some((guess) => guess.pegs === kept.row.pegs);
  const overtaken = isBlank(kept.row) && (kept.turn < turn || kept.fromChat !== board.row);
  const row = played || overtaken ? fresh.row : kept.row;
  return { ...fresh, crossed: kept.crossed, row, sent: kept.turn === turn ? kept.sent : [] };
}

/** Whether a row was played after all, though the player has changed it since. True only once.
 * @param {Board} board */
export function earlierRowGotThrough(board) {
  const kept = keptFor(board);
  const played = kept && board.guesses[kept.turn]?.pegs;
  if (!played || played === kept.row.pegs || !kept.sent?.includes(played)) return false;
  keepDraft({ ...kept, sent: [] });
  return true;
}

/** @param {Draft} draft */
export function keepDraft(draft) {
  inThisTab.set(draft.game, draft);
  for (const area of AREAS) {
    store(area, [draft, ...stored(area).filter((other) => other.game !== draft.game)]);
  }
}

/** @param {string} player */
export function forgetDrafts(player) {
  inThisTab.clear();
  for (const area of AREAS)
    store(
      area,
      stored(area).filter((draft) => !isOf(player, draft)),
    );
}

/** @param {Board} board */
function gameOf(board) {
  return `${currentSession()?.player}:${board.key}`;
}

/** @param {Board} board */
function keptFor(board) {
  const game = gameOf(board);
  return inThisTab.get(game) ?? AREAS.flatMap(stored).find((draft) => draft.game === game);
}

/**
 * @param {string} player
 * @param {Draft} draft
 */
function isOf(player, draft) {
  return draft.game.startsWith(`${player}:`);
}

/** Without those from before this player deleted their data, perhaps in the chat.
 * @param {typeof inTab} area */
function stored(area) {
  const { player = "", account } = currentSession() ?? {};
  /** @type {Draft[]} */
  const drafts = area.load("drafts") ?? [];
  return drafts.filter(
    (draft) => !(isOf(player, draft) && account && draft.account && draft.account !== account),
  );
}

/**
 * @param {typeof inTab} area
 * @param {Draft[]} drafts
 */
function store(area, drafts) {
  area.save("drafts", drafts.length > 0 ? drafts.slice(0, GAMES_KEPT) : null);
}
