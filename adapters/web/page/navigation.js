// The browser's history: back, forward and reload show a screen again by its `here`.

/**
 * @typedef {object} Entry
 * @property {string} here
 * @property {number} depth How many of the page's entries lie behind it.
 * @property {boolean} passing Its screen cannot be shown again, so `here` is the one before it.
 */

export const HOME = "go:play";

/** @returns {Entry | null} */
export function currentEntry() {
  return history.state;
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
  if (last?.here === here && !last.passing) return; // as after each guess
  const entry = { here: here || last?.here || HOME, depth: last?.depth ?? 0, passing: !here };
  if (!last || inPlace || last.passing) history.replaceState(entry, "");
  else history.pushState({ ...entry, depth: entry.depth + 1 }, "");
}
