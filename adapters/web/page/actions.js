// Sending one action at a time, and sending it again until it is answered.

import { byId } from "./dom.js";
import { secretFor } from "./guest.js";
import { currentSession, request } from "./session.js";
import { launchData } from "./telegram.js";
import { loadWords } from "./words.js";

/** @import { Action, Screen } from "./types.js" */

/**
 * @typedef {object} Handlers
 * @property {(screen: Screen) => void} answered
 * @property {(why: Screen | null) => void} failed It is tried again all the same.
 */

/**
 * @typedef {object} Pending
 * @property {Action} action
 * @property {string} event The same on every try, so that the server counts it once.
 * @property {Handlers} handlers
 * @property {number} tries
 * @property {boolean} inFlight
 * @property {boolean} [told] Whether `failed` was called since the player last asked.
 * @property {number} [timer]
 */

const FIRST_DELAY = 1000;
const LONGEST_DELAY = 30_000;

/** @type {Pending | null} */
let pending = null;

/**
 * A new action takes the place of one that is unanswered. The same one again is a retry.
 * @param {Action} action
 * @param {Handlers} handlers
 */
export function act(action, handlers) {
  if (pending?.action.button !== action.button || pending.action.text !== action.text) {
    abandon();
    pending = { action, event: randomId(), handlers, tries: 0, inFlight: false };
  }
  pending.handlers = handlers;
  pending.told = false;
  void retry();
}

export async function retry() {
  const sent = pending;
  if (!sent || sent.inFlight) return;
  clearTimeout(sent.timer);
  markInFlight(sent, true);
  const answer = await deliver(sent).catch(() => null);
  if (sent !== pending) return;
  markInFlight(sent, false);
  if (answer && answer.status < 500) {
    pending = null;
    sent.handlers.answered(answer.body);
    return;
  }
  sent.timer = window.setTimeout(retry, Math.min(FIRST_DELAY * 2 ** sent.tries++, LONGEST_DELAY));
  if (!sent.told) sent.handlers.failed(answer?.body.text ? answer.body : null);
  sent.told = true;
}

/**
 * Ask once for a screen, beside any action. Rejects if the server cannot give it.
 * @param {string} button
 * @param {string} text
 * @returns {Promise<Screen>}
 */
export async function look(button, text = "") {
  const { status, body } = await deliver({
    action: { button, text, look: true },
    event: randomId(),
  });
  if (status >= 500) throw new Error(`look: ${status}`);
  return body;
}

/** Stop trying, and ignore an answer that is on its way. */
export function abandon() {
  if (!pending) return;
  clearTimeout(pending.timer);
  markInFlight(pending, false);
  pending = null;
}

export function unanswered() {
  return pending;
}

/** @param {{action: Action, event: string}} sent */
async function deliver({ action, event }) {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const challenge = currentSession()?.guestOf;
  const answer = challenge
    ? await request("api/guest", { ...action, challenge, secret: secretFor(action) })
    : await request("api/act", { ...action, event, zone, mini_app: Boolean(launchData) });
  if (answer.status < 500) await loadWords(answer.body.language);
  return answer;
}

/**
 * @param {Pending} sent
 * @param {boolean} inFlight
 */
function markInFlight(sent, inFlight) {
  sent.inFlight = inFlight;
  byId("screen").setAttribute("aria-busy", String(inFlight));
}

function randomId() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
