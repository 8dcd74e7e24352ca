// Finding this site's link in whatever was pasted, which may be a whole message.

/** @typedef {{link?: string, challenge?: string, otherSite?: string}} Pasted Empty if it has none. */

// Its scheme, or all of its address, may have been left behind.
const LINK = /(?:https?:\/\/)?([^\s`"'<>()?#]*)(?:\?[^\s#]*?)?(#link|[?&]challenge)=([\w-]+)/gi;

/**
 * @param {string} text
 * @param {string[]} addresses This page's own.
 * @returns {Pasted}
 */
export function readPasted(text, addresses) {
  const own = ["", ...addresses.map((address) => place(address.replace(/^https?:\/\//, "")))];
  // Not from the middle of a word, as in "Link:https://…".
  const found = [...text.replace(/https?:\/\//gi, " $&").matchAll(LINK)];
  const ours = found.find(([, address = ""]) => own.includes(place(address)));
  if (!ours) return found[0] ? { otherSite: place(found[0][1] ?? "") } : {};
  const [, , kind, value = ""] = ours;
  return kind?.startsWith("#") ? { link: value } : { challenge: value };
}

/** @param {string} address With no scheme. */
function place(address) {
  return address.replace(/\/+$/, "").toLowerCase();
}
