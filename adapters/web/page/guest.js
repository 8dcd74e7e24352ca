// A challenge's link. A signed-in player opens it as themselves, and anyone else as a guest.

import { adoptGuest, currentSession } from "./session.js";
import { isInstalled } from "./site.js";
import { inBrowser } from "./storage.js";

/** @import { Action } from "./types.js" */

/** For a browser that keeps nothing. */
let unstoredSecret = "";

/** The id in the address, without what a chat app may have run on to it. Empty if none is asked for. */
export function invitedTo() {
  const id = new URLSearchParams(location.search).get("challenge");
  return id === null ? "" : (id.match(/[a-z]{1,16}/i)?.[0].toUpperCase() ?? "X");
}

/** @returns {Action} The one that shows their board. */
export function becomeGuest() {
  adoptGuest(invitedTo());
  document.body.dataset["guest"] = isInstalled() ? "installed" : "browser";
  return { button: `open:c.${invitedTo()}` };
}

/** A guest's address keeps the challenge, for a reload. A player's goes on to other screens. */
export function tidyInvitation() {
  if (!invitedTo() || currentSession()?.guestOf) return;
  const url = new URL(location.href);
  url.searchParams.delete("challenge");
  history.replaceState(history.state, "", url);
}

/** What tells this guest from the others. It is made for their first guess. @param {Action} action */
export function secretFor({ text }) {
  const secret = inBrowser.load("guest") ?? unstoredSecret;
  if (secret || !text) return secret;
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  unstoredSecret = bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  inBrowser.save("guest", unstoredSecret);
  return unstoredSecret;
}
