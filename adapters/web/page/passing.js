// A screen that the server cannot show again, such as a link code, is kept for a reload of its tab.

import { currentSession } from "./session.js";
import { inTab } from "./storage.js";

/** @import { Screen } from "./types.js" */

/** Any other screen, or none, ends the keeping. @param {Screen | null} screen */
export function keepIfPassing(screen) {
  const until = Date.now() + (screen?.fresh_for ?? 0) * 1000;
  const kept = { screen: { ...screen, download: null }, until, player: currentSession()?.player };
  inTab.save("passing", screen && !screen.here ? kept : null);
}

/** Only for the player who was shown it, and only while it is fresh. @returns {Screen | null} */
export function keptScreen() {
  const kept = inTab.load("passing");
  if (!kept || kept.player !== currentSession()?.player || kept.until <= Date.now()) return null;
  return { ...kept.screen, fresh_for: (kept.until - Date.now()) / 1000 };
}
