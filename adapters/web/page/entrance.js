// What a tab with no session may offer: the browser's stored one, by its player's name.
// The offer lasts only as long as that session, or this tab's player would be told of another's end.

import { button, element } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { noticeArea, showNotice } from "./notices.js";
import { shown } from "./screen.js";
import { adopt, currentSession, forget, post, storedSession } from "./session.js";
import { settle } from "./settling.js";
import { plain } from "./text.js";
import { word } from "./words.js";

/** @import { Session } from "./session.js" */

/** @type {{token: string, node: HTMLElement} | undefined} */
let offer;

/**
 * Make, keep or withdraw the offer on a signed-out screen.
 * @param {() => void} adopted
 */
export async function updateOffer(adopted) {
  const [screen, stored] = [shown.screen, storedSession()];
  if (offer?.token !== stored?.token) offer?.node.remove();
  if (!screen || !stored || currentSession()) return;
  const name = await nameOf(stored).catch(() => null);
  const overtaken = shown.screen !== screen || storedSession()?.token !== stored.token;
  if (name === null || overtaken || currentSession() || offer?.node.isConnected) return;
  const label = element("span", {}, name ? word("continue_as", { name }) : word("continue"));
  const press = () => accept(stored, adopted);
  const row = element("div", {}, button({ class: "button plain" }, press, label));
  offer = { token: stored.token, node: element("div", { class: "buttons" }, row) };
  (document.querySelector(".ways-in") ?? noticeArea).before(offer.node);
  settle(false);
}

/**
 * @param {Session} session
 * @param {() => void} adopted
 */
async function accept(session, adopted) {
  try {
    if ((await nameOf(session)) === null || currentSession()) return;
  } catch {
    return showNotice(plain(word("unreachable")));
  }
  adopt(session);
  adopted();
}

/**
 * Rejects if the server cannot say.
 * @param {Session} session
 * @returns {Promise<string | null>} Null if it has ended, and then nothing is kept of it.
 */
async function nameOf(session) {
  const { status, body } = await post("api/whose", {}, session.token);
  if (status === 200) return body.name;
  if (status !== 401) throw new Error(`whose: ${status}`);
  if (offer?.token === session.token) offer.node.remove();
  forgetDrafts(session.player);
  forget(session);
  return null;
}
