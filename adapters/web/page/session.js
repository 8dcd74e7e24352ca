// Signing in, and requests as the signed-in player.
//
// A tab is one player's. It takes the browser's stored session unasked only if it has never had
// a session or a link, and no request is ever sent again under another session.

import { hearOtherTabs, inBrowser, inTab, tellOtherTabs } from "./storage.js";
import { launchData, launchLanguage } from "./telegram.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{token: string, player: string, account?: string, guestOf?: string}} Session */
/** @typedef {{session?: Session, link?: string, attempt?: string}} Claim Empty if signed out. */
/** @typedef {{status: number, body: any}} Answer */

const REQUEST_TIMEOUT = 12_000;

// Several Telegram accounts may share a device, so a launch neither reads nor stores a token.
/** @type {Claim} */
let claim = launchData ? {} : (inTab.load("claim") ?? { session: storedSession() ?? undefined });
const link = new URLSearchParams(location.hash.slice(1)).get("link");
if (link !== null) claimLink(link);
else if (claim.session) setClaim(claim);

/**
 * Sign in by this link next. With the same `attempt`, which is this browser's secret until the
 * server has answered, a link whose answer was lost works again.
 * @param {string} link
 */
export function claimLink(link) {
  const attempt = inBrowser.load("attempt") ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  inBrowser.save("attempt", attempt);
  setClaim({ link, attempt });
}

export function currentSession() {
  return claim.session;
}

/** The browser's latest, which may be anyone's. @returns {Session | null} */
export function storedSession() {
  return launchData ? null : inBrowser.load("session");
}

/**
 * For a tab with no session. Rejects if the server cannot be reached, and then keeps its link.
 * @returns {Promise<{opens?: string, refusal?: Screen}>}
 */
export async function signIn() {
  const proof = launchData
    ? { telegram: launchData }
    : { link: claim.link, attempt: claim.attempt };
  const { status, body } = await post("api/sign-in", proof);
  if (status >= 500) throw new Error(`sign-in: ${status}`);
  if (claim.link !== undefined && status !== 429) inBrowser.save("attempt", null);
  if (status === 401 && claim.link !== undefined) setClaim({});
  if (status !== 200) return { refusal: body };
  const session = { token: body.token, player: body.player, account: body.account };
  adopt(session);
  if (!launchData) inBrowser.save("session", session);
  return { opens: body.opens };
}

/** @param {Session} session */
export function adopt(session) {
  setClaim({ session });
}

/** Never stored: the address says which challenge it is. @param {string} challenge */
export function adoptGuest(challenge) {
  claim = { session: { token: "", player: "guest", guestOf: challenge } };
}

/** Keep nothing of a session that the server has ended. @param {Session} ended */
export function forget(ended) {
  if (claim.session?.token === ended.token) setClaim({});
  if (storedSession()?.token === ended.token) inBrowser.save("session", null);
  tellOtherTabs("ended", ended.player);
}

/** @param {() => void} listener For when another tab finds this tab's player signed out. */
export function hearOfEnding(listener) {
  hearOtherTabs("ended", (player) => player === claim.session?.player && listener());
}

/** @param {() => void} listener For when another tab stores a session, or removes it. */
export function hearOfStoredSession(listener) {
  hearOtherTabs("session", listener);
}

/**
 * Post as this tab's player.
 * @param {string} path
 * @param {object} body
 */
export function request(path, body) {
  return post(path, body, claim.session?.token);
}

/** @param {Claim} latest */
function setClaim(latest) {
  claim = latest;
  if (!launchData) inTab.save("claim", claim);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<Answer>}
 */
export async function post(path, body, token) {
  const response = await timedFetch(path, {
    method: "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      // A phone's browser may be in another language than its Telegram.
      ...(launchData ? { "Accept-Language": launchLanguage() || "*" } : {}),
    },
    body: JSON.stringify(body),
  });
  return { status: response.status, body: await response.json() };
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export function timedFetch(path, options = {}) {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), REQUEST_TIMEOUT);
  return fetch(path, { ...options, signal: timeout.signal });
}
