// Keeping the screen true: the page looks again when the server said to, and whenever it wakes.
// A look changes nothing on the server, and never gets in the way of what the player does.

import { look, retry, unanswered } from "./actions.js";
import { currentEntry, HOME } from "./navigation.js";
import { clearNotice, showNotice } from "./notices.js";
import { boardOf, shown } from "./screen.js";
import { currentSession, hearOfEnding } from "./session.js";
import { plain } from "./text.js";
import { word } from "./words.js";

/** @import { Screen } from "./types.js" */

// In seconds.
const LOOK_AGAIN_AFTER = 15; // a look that gets no answer
const WARN_AFTER = 60; // a screen is out of date
const SAID_ONCE_LASTS = 600;

/** @type {(screen: Screen) => void} */
let show;
/** @type {() => void} */
let wakeSignedOut;
let sinceArrival = stopwatch();
let overdueBy = stopwatch(Infinity);
let nextLook = stopwatch(Infinity);
let warned = false;
/** @type {number | undefined} */
let waking;

/**
 * @param {(screen: Screen) => void} showLatest
 * @param {() => void} whenSignedOut What a tab with no session does on waking.
 */
export function keepFresh(showLatest, whenSignedOut) {
  [show, wakeSignedOut] = [showLatest, whenSignedOut];
  // One long timer would stand still while the device sleeps.
  setInterval(() => {
    if (nextLook() >= 0 && !document.hidden && !unanswered()) void catchUp();
  }, 1000);
  document.addEventListener("visibilitychange", wake);
  for (const name of ["focus", "pageshow", "online"]) window.addEventListener(name, wake);
  hearOfEnding(catchUp);
}

/** For a screen that the player asked for. @param {Screen} screen */
export function noteArrival(screen) {
  sinceArrival = stopwatch();
  noteAnswer(screen);
}

export function wake() {
  clearTimeout(waking); // several of these events come together
  waking = window.setTimeout(() => {
    if (unanswered()) return void retry();
    if (document.hidden) return;
    if (currentSession()) void catchUp();
    else wakeSignedOut();
  }, 50);
}

/** @param {Screen} screen */
function noteAnswer({ fresh_for }) {
  overdueBy = nextLook = stopwatch(fresh_for ?? Infinity);
  warned = false;
}

/** @param {string} [button] */
async function catchUp(button = shown.screen?.here || currentEntry()?.here || HOME) {
  const [screen, session] = [shown.screen, currentSession()];
  if (!screen || !session) return;
  const mine = (nextLook = stopwatch(LOOK_AGAIN_AFTER));
  const latest = await look(button).catch(() => null);
  if (mine !== nextLook || session !== currentSession()) return; // overtaken
  if (latest?.signed_out) return show(latest);
  if (unanswered()) return;
  if (!latest) return warnIfOverdue();
  clearNotice("out-of-date");
  if (latest.notice) {
    // The server will not show this screen again, so it lasts like one with no `here`.
    if (button !== HOME && sinceArrival() >= SAID_ONCE_LASTS) await catchUp(HOME);
  } else if (screen.here || overdueBy() >= 0) {
    noteAnswer(latest);
    show(withWhatWasSaidOnce(screen, latest));
  } else {
    nextLook = overdueBy; // it gives way to the screen before it, but not yet
  }
}

/**
 * A hint, a question or an offer comes only with a move. It stays while the game stands still,
 * but not for long on a finished board, whose offer may tell the time. A welcome stays all day.
 * @param {Screen} screen
 * @param {Screen} latest
 * @returns {Screen}
 */
function withWhatWasSaidOnce(screen, latest) {
  if (screen.scene?.kind === "home" && latest.scene?.kind === "home") {
    const { welcome } = screen.scene;
    const stays = welcome && screen.title === latest.title;
    return stays ? { ...latest, scene: { ...latest.scene, welcome } } : latest;
  }
  const [was, now] = [boardOf(screen), boardOf(latest)];
  if (!was || !now || was.key !== now.key || was.version !== now.version) return latest;
  if (screen.language !== latest.language) return latest;
  if (was.code && sinceArrival() >= SAID_ONCE_LASTS) return latest;
  return { ...screen, scene: { ...was, status: now.status } };
}

function warnIfOverdue() {
  if (warned || overdueBy() < WARN_AFTER) return;
  warned = true;
  showNotice(plain(word("out_of_date")), { topic: "out-of-date" });
}

/**
 * Gives the seconds since `delay` seconds from now. The steady clock may stop during sleep, so a
 * jump forward of the device's own counts too: if that is wrong, the page only looks early.
 */
function stopwatch(delay = 0) {
  const [steady, device] = [performance.now(), Date.now()];
  return () => Math.max(performance.now() - steady, Date.now() - device) / 1000 - delay;
}
