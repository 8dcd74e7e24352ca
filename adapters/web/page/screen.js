// Putting a screen on the page.

import { accountView } from "./account.js";
import { BoardView, announce, textOf } from "./board.js";
import { calendarView } from "./calendar.js";
import { cardsView, welcomeView } from "./cards.js";
import { buttonRows, fieldForm } from "./controls.js";
import { arrange, byId, element, fill, unseen } from "./dom.js";
import { helpView } from "./help.js";
import { invitationView } from "./invitation.js";
import { clearNotice, noticeArea, say } from "./notices.js";
import { reviewView } from "./review.js";
import { settingsView, updateSettings } from "./settings.js";
import { settle } from "./settling.js";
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
 * @param {boolean} asked Whether the player asked for it. If not, it draws no attention.
 */
export function showScreen(screen, send, asked = true) {
  if (screen.language === shown.screen?.language && updateSettings(screen.scene)) {
    shown.screen = screen;
    if (asked) clearNotice();
    return;
  }
  useLanguage(screen.language);
  const [board, before] = [boardOf(screen), boardOf(shown.screen)];
  const stays = board ? board.key === before?.key : isSamePage(screen, shown.screen);
  const focused = document.activeElement?.getAttribute("data-focus");
  const view = board && viewFor(screen, board, send);
  if (board) view?.show(screen, board);
  const first = !shown.screen;
  if (!first) settle(Boolean(view?.editor) && view === shown.view);
  shown.screen = screen;
  shown.view = view;
  shown.editor = view?.editor;
  clearNotice();
  showHeader(screen, board);
  document.body.dataset["scene"] = view?.editor ? "playing" : (screen.scene?.kind ?? "text");
  arrange(byId("screen"), view?.node ?? pageView(screen, send, stays));
  if (!stays) scrollTo(0, 0);
  if (!first && (asked || focused || !stays)) restoreFocus(stays ? focused : null);
  if (view) announce(view.node, board, stays ? before : null);
  else say(stays && asked ? spokenForm(screen.text) : "");
}

/**
 * Bring the screen up to date, and leave alone whatever is the same.
 * @param {Screen} screen
 * @param {Send} send
 */
export function updateScreen(screen, send) {
  const before = shown.screen;
  const typing =
    document.querySelector("#field:focus, #field:valid") && screen.here === before?.here;
  if (!before || !(typing || same(withoutText(before), withoutText(screen)))) {
    return showScreen(screen, send, false);
  }
  if (same(textOf(before), textOf(screen))) return;
  const block = document.querySelector(".page > .text, .side > .text");
  const latest = textBlock(textOf(screen));
  if (!block || !latest) return showScreen(screen, send, false);
  block.replaceWith(latest);
  shown.screen = typing ? { ...before, text: screen.text } : screen;
}

/**
 * A change of language changes the title.
 * @param {Screen} screen
 * @param {Screen} [before]
 */
function isSamePage({ title, here }, before) {
  return title === before?.title || (here !== "" && here === before?.here);
}

/** @param {Screen} screen */
function withoutText(screen) {
  return { ...screen, text: null, fresh_for: null, scene: { ...screen.scene, status: null } };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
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
    screen.scene?.kind === "home" && welcomeView(screen.scene, send),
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
  if (scene?.kind === "invitation") return invitationView(scene);
  if (scene?.kind === "stats") return statsView(scene, send);
  if (scene?.kind === "help") return helpView(scene, send);
  if (scene?.kind === "settings") return settingsView(scene, send);
  if (scene?.kind === "account") return accountView(scene, send);
  if (scene?.kind === "review") return reviewView(scene);
  return null;
}

/** @param {string | null | undefined} name */
function restoreFocus(name) {
  const named = name && document.querySelector(`[data-focus="${CSS.escape(name)}"]`);
  const target = named instanceof HTMLElement ? named : byId("title");
  if (target !== document.activeElement) target.focus({ preventScroll: true });
}
