// Finding a way in within whatever was pasted, which may be a whole message.

import { post } from "./session.js";

/** @typedef {{link?: string, challenge?: string, otherSite?: string}} Pasted Empty if it has none. */

// Its scheme, or all of its address, may have been left behind.
const SIGN_IN = /([^\s`"'<>()?#]*)(?:\?[^\s#]*)?#link=([\w-]+)/g;
const LONGEST_LINK = 1000;
const SCHEME = /https?:\/\//gi;

/**
 * A sign-in link is read here, so that another site's is never sent to this one.
 * Rejects if the server cannot be reached.
 * @param {string} text
 * @param {string[]} addresses This page's own.
 * @returns {Promise<Pasted>}
 */
export async function readPasted(text, addresses) {
  const own = ["", ...addresses.map(place)];
  const words = text.replace(SCHEME, " ").split(/\s/);
  const found = words.flatMap((word) => [...word.slice(0, LONGEST_LINK).matchAll(SIGN_IN)]);
  const ours = found.find(([, address = ""]) => own.includes(place(address)));
  if (ours) return { link: ours[2] ?? "" };
  if (found[0]) return { otherSite: place(found[0][1] ?? "") };
  const { status, body } = await post("api/invitation", { text });
  return status === 200 && body.challenge ? body : {};
}

/** @param {string} address */
function place(address) {
  return address.replace(SCHEME, "").replace(/\/+$/, "").toLowerCase();
}
