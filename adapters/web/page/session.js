// Signing in, and requests as the signed-in player.

import { load, save } from "./storage.js";
import { launchData, launchLanguage } from "./telegram.js";

/** @import { Screen } from "./types.js" */
/** @typedef {{token: string, player: string}} Session */
/** @typedef {{status: number, body: any}} Answer */

const REQUEST_TIMEOUT = 12_000;

let link = new URLSearchParams(location.hash.slice(1)).get("link");
/** @type {Session | null} */
let session = null;

export function currentPlayer() {
  return session?.player ?? "";
}

/**
 * Have a session, by the best means at hand. Rejects if the server cannot be reached.
 * @returns {Promise<{opens?: string, refusal?: Screen}>}
 */
export async function signIn() {
  if (session) return {};
  // Several Telegram accounts may share a device, so a launch neither reads nor stores a token.
  const stored = launchData ? null : load("session");
  if (stored && !link) {
    session = stored;
    return {};
  }
  const proof = launchData ? { telegram: launchData } : link ? { link } : {};
  const { status, body } = await post("api/sign-in", proof);
  if (status >= 500) throw new Error(`sign-in: ${status}`);
  if (status !== 200) {
    session = stored;
    return stored ? {} : { refusal: body };
  }
  link = null;
  session = { token: body.token, player: body.player };
  if (!launchData) save("session", session);
  return { opens: body.opens };
}

export function signOut() {
  // Another tab may have stored a newer one.
  if (load("session")?.token === session?.token) save("session", null);
  session = null;
}

/**
 * Post as the player, signing in once more if the session has ended.
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Answer>}
 */
export async function request(path, body) {
  const answer = await signedPost(path, body);
  if (answer.status !== 401 || !session) return answer;
  signOut();
  return signedPost(path, body);
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<Answer>}
 */
async function signedPost(path, body) {
  const { refusal } = await signIn();
  return refusal ? { status: 401, body: refusal } : post(path, body, session?.token);
}

/**
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 * @returns {Promise<Answer>}
 */
async function post(path, body, token) {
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
