// The way back: the trail of screens that led to this one, each shown again by its `here`.
//
// In a browser each of them is an entry of the history, which holds the trail up to itself. A Mini
// App may be a frame, which shares the tab's history with Telegram, so there the page adds no entry.

import { byId } from "./dom.js";
import { showBackButton } from "./mini-app.js";
import { launchData, supports } from "./telegram.js";

/** @import { Screen } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} here
 * @property {string} place What stays the same as one pages through a screen.
 * @property {boolean} passing Its screen cannot be shown again, so `here` is the one before it.
 *   It is always the last entry: the next screen takes its place.
 */

export const HOME = "go:play";
/** Scenes whose pages have different titles, and are one step on the trail all the same. */
const PAGED = ["calendar", "help"];

/** @type {Entry[]} */
let trail = history.state?.trail ?? [];
/** Whether the browser is on its way back to an entry whose screen is showing already. */
let unwinding = false;
/** @type {(here: string) => void} */
let revisit;
/** The archive's month that was shown last, unless that was the latest. */
let olderMonth = "";
/** How far down each `here` was left. The browser would scroll before the screen has come.
 * @type {Map<string, number>} */
const scrolled = new Map();
history.scrollRestoration = "manual";

/** @returns {Entry | null} */
export function currentEntry() {
  return trail[trail.length - 1] ?? null;
}

/**
 * Follow the browser's back and forward, and the header's Back.
 * @param {(here: string) => void} show It must change nothing, and record its screen in place.
 */
export function followHistory(show) {
  revisit = show;
  byId("back").addEventListener("click", goBack);
  if (launchData) return;
  window.addEventListener("popstate", () => {
    // A link that is pasted over the open page changes only the fragment, which loads nothing.
    if (hasLink()) return location.reload();
    if (unwinding) {
      unwinding = false;
      return history.replaceState({ trail }, "");
    }
    trail = history.state?.trail ?? [];
    const entry = currentEntry();
    if (entry?.passing && trail.length > 1) history.back();
    else if (entry) show(entry.here);
  });
}

/** One step along the trail. The first screen of all leads home. */
export function goBack() {
  if (!launchData && trail.length > 1) return history.back();
  trail = trail.slice(0, -1);
  revisit(currentEntry()?.here ?? HOME);
}

/** The archive's button leads to the month that was left. @param {string} button */
export function resumed(button) {
  return (/^(go|in):archive$/.test(button) && olderMonth) || button;
}

/** @param {Screen} [screen] */
export function noteScroll(screen) {
  if (screen) scrolled.set(screen.here, scrollY);
}

/** @param {Screen} screen */
export function restoreScroll({ here }) {
  const top = scrolled.get(here);
  if (top) scrollTo(0, top);
}

/** What the address asks to open. It is tidied, so that no sign-in link stays in it. */
export function takeAddress() {
  const url = new URL(location.href);
  const open = url.searchParams.get("open");
  url.searchParams.delete("open");
  if (hasLink()) url.hash = "";
  history.replaceState(history.state, "", url);
  return open && /^(go|open):/.test(open) ? open : "";
}

export function hasLink() {
  return new URLSearchParams(location.hash.slice(1)).has("link");
}

/**
 * @param {Screen} screen
 * @param {boolean} inPlace Whether the screen takes the current entry's place.
 */
export function record(screen, inPlace) {
  const before = trail;
  trail = trailTo(screen, inPlace);
  const steps = launchData || before.length === 0 ? 0 : trail.length - before.length;
  if (steps < 0) {
    unwinding = true;
    history.go(steps);
  } else if (steps > 0) history.pushState({ trail }, "");
  // Safari limits how often a page may do this.
  else if (JSON.stringify(history.state?.trail) !== JSON.stringify(trail)) {
    history.replaceState({ trail }, "");
  }
  showWaysBack(screen);
  const { scene, here } = screen;
  if (scene?.kind === "calendar") olderMonth = scene.months[0]?.[0] === scene.caption ? "" : here;
}

/** Whoever signs in next begins at home. */
export function forgetTrail() {
  trail = [{ here: HOME, place: "", passing: false }];
  olderMonth = "";
  history.replaceState({ trail }, "");
  showBackButton(false);
  document.querySelector("header")?.removeAttribute("data-back");
}

/**
 * A button that leads to the screen before is a step back, so that Back never goes in a circle.
 * @param {Screen} screen
 * @param {boolean} inPlace
 * @returns {Entry[]}
 */
function trailTo(screen, inPlace) {
  const [last, place] = [currentEntry(), placeOf(screen)];
  const behind = inPlace || last?.passing ? trail.slice(0, -1) : trail;
  const here = screen.here || (screen.scene && last?.place === place ? last.here : "");
  if (!here) {
    return [...behind, { here: behind[behind.length - 1]?.here ?? HOME, place, passing: true }];
  }
  const entry = { here, place, passing: false };
  // At home, Telegram's Back closes the app. A browser's returns to the screen that was left.
  if (here === HOME && launchData) return [entry];
  const nearest = behind.length - (here === HOME ? 1 : 2);
  const found = behind.findIndex(
    (one, depth) => depth >= nearest && (one.here === here || one.place === place),
  );
  return [...(found < 0 ? behind : behind.slice(0, found)), entry];
}

/** Practice games in one mode share a title, so Play again adds no step. @param {Screen} screen */
function placeOf({ scene, title }) {
  return scene && PAGED.includes(scene.kind) ? scene.kind : title;
}

/** A board's header has its progress on the right, and so room for one button. @param {Screen} screen */
function showWaysBack({ scene }) {
  const [header, atHome] = [document.querySelector("header"), scene?.kind === "home"];
  const leadsHome = (trail[trail.length - 2]?.here ?? HOME) === HOME;
  const alone = scene?.kind === "board" && scene.progress;
  showBackButton(!atHome);
  if (atHome || leadsHome || supports(6, 1)) header?.removeAttribute("data-back");
  else header?.setAttribute("data-back", alone ? "alone" : "");
}
