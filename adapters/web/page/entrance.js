// What a tab with no session may offer: the browser's stored one, by its player's name.

import { button, element } from "./dom.js";
import { forgetDrafts } from "./drafts.js";
import { adopt, forget, post, storedSession } from "./session.js";
import { word } from "./words.js";

/**
 * @param {() => void} adopted
 * @returns {Promise<HTMLElement | null>} Null if there is no such session, or no telling whose.
 */
export async function continueButton(adopted) {
  const stored = storedSession();
  const answer = stored && (await post("api/whose", {}, stored.token).catch(() => null));
  if (stored && answer?.status === 401) {
    forgetDrafts(stored.player);
    forget(stored);
  }
  if (!stored || answer?.status !== 200) return null;
  const { name } = answer.body;
  const press = () => {
    adopt(stored);
    adopted();
  };
  const label = element("span", {}, name ? word("continue_as", { name }) : word("continue"));
  const row = element("div", {}, button({ class: "button plain" }, press, label));
  return element("div", { class: "buttons" }, row);
}
