// Putting a screen on the page.

import { BoardView, announce } from "./board.js";
import { calendarView } from "./calendar.js";
import { cardsView } from "./cards.js";
import { buttonRows, fieldForm } from "./controls.js";
import { arrange, byId, element, fill, unseen } from "./dom.js";
import { clearNotice, noticeArea, say } from "./notices.js";
import { reviewView } from "./review.js";
import { statsView } from "./stats.js";
import { spokenForm, textBlock } from "./text.js";
import { useLanguage, word } from "./words.js";

/** @import { Editor } from "./editor.js" */
/** @import { Board, Screen, Send } from "./types.js" */

const NAME = "Cluepeg";

/** @type {{screen?: Screen, editor?: Editor | undefined, view?: BoardView | null}} */
export const shown = {};

/**
 * @param {Screen} screen
 * @param {Send} send
 */
export function showScreen(screen, send) {
  useLanguage(screen.language);
  const [board, before] = [boardOf(screen), boardOf(shown.screen)];
  const stays = board ? board.key === before?.key : screen.title === shown.screen?.title;
  const focused = document.activeElement?.getAttribute("data-focus");
  const view = board && viewFor(screen, board, send);
  if (board) view?.show(screen, board);
  const first = !shown.screen;
  shown.screen = screen;
  shown.view = view;
  shown.editor = view?.editor;
  clearNotice();
  showHeader(screen, board);
  document.body.dataset["scene"] = view?.editor ? "playing" : (screen.scene?.kind ?? "text");
  arrange(byId("screen"), view?.node ?? pageView(screen, send, stays));
  if (!stays) scrollTo(0, 0);
  if (!first) restoreFocus(stays ? focused : null);
  if (view) announce(view.node, board, stays ? before : null);
  else say(stays ? spokenForm(screen.text) : "");
}

/**
 * @param {Screen} screen
 * @param {Board} board
 * @param {Send} send
 */
function viewFor({ language }, board, send) {
  const { view, screen } = shown;
  return view?.leadsTo(board) && language === screen?.language ? view : new BoardView(board, send);
}

/** @param {Screen} [screen] */
export function boardOf(screen) {
  return screen?.scene?.kind === "board" ? screen.scene : null;
}

/**
 * @param {Screen} screen
 * @param {Board | null} board
 */
function showHeader({ title }, board) {
  document.title = title.includes(NAME) ? title : [title, NAME].filter(Boolean).join(" · ");
  fill(byId("title"), title || NAME);
  fill(
    byId("progress"),
    board?.progress && element("span", { "aria-hidden": "true" }, board.progress),
    board?.progress && unseen(word("progress", { progress: board.progress })),
  );
}

/**
 * @param {Screen} screen
 * @param {Send} send
 * @param {boolean} stays
 */
function pageView(screen, send, stays) {
  return element(
    "div",
    { class: stays ? "page" : "page arriving" },
    sceneView(screen.scene, send),
    textBlock(screen.text),
    buttonRows(screen.buttons, send),
    fieldForm(screen.field, send),
    noticeArea,
  );
}

/**
 * @param {Screen["scene"]} scene
 * @param {Send} send
 */
function sceneView(scene, send) {
  if (scene?.kind === "home" || scene?.kind === "modes") return cardsView(scene, send);
  if (scene?.kind === "calendar") return calendarView(scene, send);
  if (scene?.kind === "stats") return statsView(scene, send);
  if (scene?.kind === "review") return reviewView(scene);
  return null;
}

/** @param {string | null | undefined} name */
function restoreFocus(name) {
  const same = name && document.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  const target = same instanceof HTMLElement ? same : byId("title");
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}
