// Today's puzzles.

import { art } from "./art.js";
import { button, element } from "./dom.js";

/** @import { Home, Send } from "./types.js" */

/**
 * @param {Home} home
 * @param {Send} send
 */
export function homeView(home, send) {
  const cards = home.cards.map((card) =>
    button(
      { class: card.finished ? "card finished" : "card" },
      () => send({ button: card.press }),
      art(card.art),
      element("strong", {}, card.name),
      element("span", { class: "state" }, card.state),
      element("span", { class: "action" }, card.action),
    ),
  );
  return element("div", { class: "cards" }, ...cards);
}
