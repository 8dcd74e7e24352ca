// Starts the page, and turns each answer into a screen or a notice.

import { abandon, act, retry } from "./actions.js";
import { buttonRows } from "./controls.js";
import { button, byId, element, fill, unseen } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { updateOffer } from "./entrance.js";
import { keepFresh, noteArrival, wake } from "./freshness.js";
import { becomeGuest, invitedTo, tidyInvitation } from "./guest.js";
import { listenToKeys } from "./keyboard.js";
import { askToWrite, startMiniApp } from "./mini-app.js";
import {
  HOME,
  currentEntry,
  followHistory,
  forgetTrail,
  goBack,
  noteScroll,
  record,
  restoreScroll,
  resumed,
  takeAddress,
} from "./navigation.js";
import { clearNotice, noticeArea, showNotice } from "./notices.js";
import { keepIfPassing, keptScreen } from "./passing.js";
import { boardOf, showScreen, shown, updateScreen } from "./screen.js";
import { claimLink, currentSession, forget, hearOfStoredSession, signIn } from "./session.js";
import { noteNotSaving, noteSaving } from "./settings.js";
import { settle } from "./settling.js";
import { download } from "./share.js";
import { aboutView, botLinks, warnIfForgetful, waysIn } from "./signed-out.js";
import { keepForOffline } from "./site.js";
import { plain } from "./text.js";
import { followTheme } from "./theme.js";
import { loadWords, useLanguage, word } from "./words.js";

/** @import { Action, Board, Screen } from "./types.js" */

/** Whether the page began with a stored session, as opposed to one that it has just been given. */
let mayHaveLapsed = false;

/**
 * @param {Action} action
 * @param {boolean} inPlace Whether its screen takes the current one's place in the history.
 */
function send(action, inPlace = false) {
  if (!currentSession()) return void open("");
  shown.editor?.noteSent(action.text);
  action = { ...action, button: resumed(action.button) };
  act(action, {
    answered(screen) {
      if (action.look && !screen.signed_out) return receiveAgain(action.button, screen);
      if (screen.needs_leave && !action.leave) {
        const again = () => send({ ...action, leave: true }, inPlace);
        return askToWrite(again, () => receive(screen, inPlace));
      }
      const [before, earlyPegs] = [boardOf(shown.screen), shown.editor?.takeEarlyPegs() ?? []];
      receive(screen, inPlace);
      if (wasPlayed(action, before, boardOf(screen))) shown.editor?.startWith(earlyPegs);
    },
    failed(why) {
      shown.editor?.takeEarlyPegs(); // the row is still there, so there is no next one
      const isCheck = action.button === boardOf(shown.screen)?.check;
      const key = isCheck ? "offline_row" : "offline";
      const extra = !isCheck && retryButton(retry);
      noteNotSaving();
      showIfBlank();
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
  if (screen.signed_out) return signOut(screen);
  tidyInvitation();
  if (screen.download) download(screen.download);
  if (screen.notice && shown.screen) {
    const currentRow = () => shown.editor?.draft.row.pegs ?? "";
    const extra = buttonRows(screen.buttons, send, currentRow);
    showNotice(screen.text, { extra });
    if (extra) settle(Boolean(shown.editor));
    return noteSaving(screen);
  }
  noteScroll(shown.screen);
  record(screen, inPlace);
  keepIfPassing(screen);
  noteArrival(screen);
  showScreen(screen, send);
  noteSaving(screen);
  warnIfForgetful();
}

/** Back, Forward and a reload only look, so they can repeat no act. @param {string} here */
function revisit(here) {
  send({ button: here, look: true, revisit: true }, true);
}

/**
 * @param {string} here
 * @param {Screen} screen
 */
function receiveAgain(here, screen) {
  const kept = !shown.screen && currentEntry()?.passing && keptScreen();
  if (kept) return receive(kept, true);
  if (screen.notice && here !== HOME) return revisit(HOME); // it is no longer there
  receive(screen, true);
  restoreScroll(screen);
}

/** What the page found when it looked again by itself. @param {Screen} screen */
function receiveLatest(screen) {
  if (screen.signed_out) return signOut(screen);
  const moved = screen.here !== shown.screen?.here;
  updateScreen(screen, send);
  if (!moved) return;
  record(screen, true);
  keepIfPassing(screen);
}

/** @param {Screen} why */
function signOut(why) {
  const ended = currentSession();
  abandon();
  if (ended) {
    forgetDrafts(ended.player);
    forget(ended);
  }
  forgetTrail();
  keepIfPassing(null);
  // A page that has only just been opened may have another way in, as under `cluepeg web`.
  if (shown.screen || !mayHaveLapsed) showSignedOut(why);
  else void open("", why);
}

/** @param {Screen} why */
function showSignedOut(why) {
  useLanguage(why.language);
  showScreen({ ...why, title: word("signed_out") }, send);
  const ways = waysIn((link) => {
    claimLink(link);
    void open("");
  });
  noticeArea.parentElement?.prepend(aboutView());
  if (ways) noticeArea.before(ways);
  offerToContinue();
}

/** For a page that has shown nothing yet, and cannot reach the server. */
function showIfBlank() {
  if (shown.screen || document.querySelector(".about")) return;
  fill(byId("screen"), element("div", { class: "page" }, aboutView(), noticeArea, botLinks()));
}

function offerToContinue() {
  void updateOffer(() => send({ button: HOME }, true));
}

/** @param {() => void} again */
function retryButton(again) {
  return button({ class: "button go" }, again, word("retry"));
}

/**
 * @param {string} asked What the address asks to open.
 * @param {Screen} [ended] Why the tab's last session is no good.
 */
async function open(asked, ended) {
  const again = () => void open(asked, ended);
  window.ononline = null;
  clearNotice();
  mayHaveLapsed = Boolean(currentSession());
  /** @type {{opens?: string, refusal?: Screen} | null} */
  const entrance = currentSession() ? {} : await signIn().catch(() => null);
  if (entrance?.refusal) await loadWords(entrance.refusal.language).catch(() => {});
  byId("screen").setAttribute("aria-busy", "false");
  if (!entrance) {
    window.ononline = again;
    showIfBlank();
    showNotice(plain(word("unreachable")), { extra: retryButton(again) });
  } else if (invitedTo()) {
    const asPlayer = { button: `go:challenge-${invitedTo()}`, link: true };
    const [first, reloaded] = [entrance.refusal ? becomeGuest() : asPlayer, currentEntry()?.here];
    if (entrance.refusal && reloaded?.startsWith("rules:")) revisit(reloaded);
    else send(first, true);
  } else if (entrance.refusal) {
    showSignedOut(ended ?? entrance.refusal);
  } else {
    const [reloaded, linked] = [currentEntry()?.here, entrance.opens || asked];
    if (reloaded) revisit(reloaded);
    else send(linked ? { button: linked, link: true } : { button: HOME }, true);
  }
}

useLanguage(document.documentElement.lang);
followTheme({});
byId("home").addEventListener("click", () => {
  if (currentSession()?.guestOf) location.assign("./");
  else send({ button: HOME });
});
fill(byId("screen"), unseen(word("loading")), noticeArea);
followHistory(revisit);
keepFresh(receiveLatest, offerToContinue);
hearOfStoredSession(offerToContinue);
keepForOffline();
listenToKeys(() => shown.editor);
startMiniApp(goBack, wake);
void open(takeAddress());
