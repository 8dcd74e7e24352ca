// The way back: back, forward and reload show a screen again by its `here`.
//
// A browser keeps the trail in its history. A Mini App may be a frame, which shares the tab's
// history with Telegram's own entries, so there the page keeps the trail and adds no entry.

import { launchData } from "./telegram.js";

/**
 * @typedef {object} Entry
 * @property {string} here
 * @property {number} depth How many of the page's entries lie behind it.
 * @property {boolean} passing Its screen cannot be shown again, so `here` is the one before it.
 */

export const HOME = "go:play";

/** Inside Telegram: the entries by depth, up to the current one. @type {Entry[]} */
const trail = history.state?.trail ?? [];

/** @returns {Entry | null} */
export function currentEntry() {
  return launchData ? (trail[trail.length - 1] ?? null) : history.state;
}

/**
 * Follow the browser's back and forward.
 * @param {(here: string) => void} show
 */
export function followHistory(show) {
  if (launchData) return;
  window.addEventListener("popstate", () => {
    const entry = currentEntry();
    // A link that is pasted over the open page changes only the fragment, which loads nothing.
    if (hasLink()) location.reload();
    else if (entry) show(entry.here);
  });
}

/** For Telegram's Back button. @returns {string} The screen to show in the current entry's place. */
export function stepBack() {
  trail.pop();
  return currentEntry()?.here ?? HOME;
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
 * @param {string} here
 * @param {boolean} inPlace Whether the screen takes the current entry's place.
 */
export function record(here, inPlace) {
  const last = currentEntry();
  const same = last?.here === here; // as after each guess
  const adds = last !== null && !(inPlace || same || last.passing);
  const depth = (last?.depth ?? 0) + Number(adds);
  const entry = { here: here || last?.here || HOME, depth, passing: !here };
  if (launchData) {
    trail[depth] = entry;
    history.replaceState({ trail }, ""); // for a reload
  } else if (adds) history.pushState(entry, "");
  else if (!same || last.passing) history.replaceState(entry, "");
}
