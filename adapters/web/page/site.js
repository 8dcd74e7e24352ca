// This install, as bot/views/web/entrance.py describes it, and the page on a home screen.

import { byId } from "./dom.js";

/**
 * @typedef {object} Site
 * @property {string} address The page's public one. Without it, no link leads here.
 * @property {string} shared Where a share sends friends, also from `cluepeg web`.
 * @property {{platform: string, name: string, url: string}[]} bots
 */

/** @type {Site} */
export const site = JSON.parse(byId("site").textContent ?? "");

export function isInstalled() {
  return matchMedia("(display-mode: standalone)").matches;
}

/** An installed page has no browser around it, so must open and explain itself with no network. */
export function keepForOffline() {
  if (isInstalled()) navigator.serviceWorker?.register("worker.js").catch(() => {});
}
