// Starts the page, and turns each answer into a screen or a notice.

import { act, retry, unanswered } from "./actions.js";
import { buttonRows } from "./controls.js";
import { button, byId, fill, unseen } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { listenToKeys } from "./keyboard.js";
import { askToWrite, showBackButton, startMiniApp } from "./mini-app.js";
import { HOME, currentEntry, followHistory, record, stepBack, takeAddress } from "./navigation.js";
import { clearNotice, noticeArea, showNotice } from "./notices.js";
import { boardOf, showScreen, shown } from "./screen.js";
import { signIn, signOut } from "./session.js";
import { download } from "./share.js";
import { plain } from "./text.js";
import { loadWords, useLanguage, word } from "./words.js";

/** @import { Action, Board, Screen } from "./types.js" */

/**
 * @param {Action} action
 * @param {boolean} inPlace Whether its screen takes the current one's place in the history.
 */
function send(action, inPlace = false) {
  act(action, {
    answered(screen) {
      if (screen.needs_leave && !action.leave) {
        const again = () => send({ ...action, leave: true }, inPlace);
        return askToWrite(again, () => receive(screen, inPlace));
      }
      const [before, earlyPegs] = [boardOf(shown.screen), shown.editor?.takeEarlyPegs() ?? []];
      receive(screen, inPlace);
      if (wasPlayed(action, before, boardOf(screen))) shown.editor?.startWith(earlyPegs);
    },
    failed(why, retrying) {
      shown.editor?.takeEarlyPegs(); // the row is still there, so there is no next one
      const isCheck = action.button === boardOf(shown.screen)?.check;
      const key = isCheck ? "offline_row" : retrying ? "offline" : "unreachable";
      const extra = !isCheck && retryButton(retry);
      showNotice(why?.text ?? plain(word(key)), { topic: "network", extra });
    },
  });
}

/**
 * @param {Action} action
 * @param {Board | null} before
 * @param {Board | null} after
 */
function wasPlayed({ text }, before, after) {
  if (!before || after?.key !== before.key) return false;
  return after.guesses.slice(before.guesses.length).some((guess) => guess.pegs === text);
}

/**
 * @param {Screen} screen
 * @param {boolean} inPlace
 */
function receive(screen, inPlace) {
  if (screen.download) download(screen.download);
  if (screen.signed_out) {
    signOut();
    forgetDrafts();
  }
  if (screen.notice && shown.screen && !screen.signed_out) {
    const currentRow = () => shown.editor?.draft.row.pegs ?? "";
    showNotice(screen.text, { extra: buttonRows(screen.buttons, send, currentRow) });
    return;
  }
  record(screen.here, inPlace);
  showScreen(screen, send);
  showBackButton(screen.scene?.kind !== "home");
}

/** @param {() => void} again */
function retryButton(again) {
  return button({ class: "button go" }, again, word("retry"));
}

/** Catch up with moves made elsewhere. If there were none, a hint or the pencil is left alone. */
function refresh() {
  const [screen, board] = [shown.screen, boardOf(shown.screen)];
  if (document.hidden) return;
  if (unanswered()) return void retry();
  if (!screen?.here) return;
  if (!shown.editor && screen.scene?.kind !== "home") return;
  /** @param {Screen} latest */
  const answered = (latest) => {
    const now = boardOf(latest);
    const same = board && now?.progress === board.progress && now.code === board.code;
    if (!same && !latest.notice) receive(latest, true);
  };
  act({ button: screen.here }, { answered, failed() {} });
}

/** @param {string} asked What the address asks to open. */
async function open(asked) {
  const again = () => void open(asked);
  window.ononline = null;
  clearNotice();
  const entrance = await signIn().catch(() => null);
  if (entrance?.refusal) await loadWords(entrance.refusal.language).catch(() => {});
  byId("screen").setAttribute("aria-busy", "false");
  if (!entrance) {
    window.ononline = again;
    showNotice(plain(word("unreachable")), { extra: retryButton(again) });
  } else if (entrance.refusal) {
    showScreen(entrance.refusal, send);
  } else {
    const [reloaded, linked] = [currentEntry()?.here, entrance.opens || asked];
    send(!reloaded && linked ? { button: linked, link: true } : { button: reloaded || HOME }, true);
  }
}

useLanguage(document.documentElement.lang);
byId("home").addEventListener("click", () => send({ button: HOME }));
fill(byId("screen"), unseen(word("loading")), noticeArea);
window.addEventListener("online", retry);
followHistory((here) => send({ button: here }, true));
document.addEventListener("visibilitychange", refresh);
listenToKeys(() => shown.editor);
startMiniApp(() => send({ button: stepBack() }, true));
void open(takeAddress());
