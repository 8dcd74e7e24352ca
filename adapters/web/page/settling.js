// A screen that has just arrived takes no taps, since they were meant for the one before it.

import { byId } from "./dom.js";

const SETTLING_TIME = 400; // milliseconds: longer than a double tap, shorter than a glance

/** @type {number | undefined} */
let timer;

/** @param {boolean} sameKeypad Its pegs have not moved, so they go on taking taps. */
export function settle(sameKeypad) {
  const { dataset } = byId("screen");
  dataset["settling"] = sameKeypad ? "same-keypad" : "all"; // motion.css acts on it
  clearTimeout(timer);
  timer = window.setTimeout(() => delete dataset["settling"], SETTLING_TIME);
}

export function isSettling() {
  return "settling" in byId("screen").dataset;
}
