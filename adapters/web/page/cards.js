// Games to choose from: today's puzzles, or the modes.

import { art } from "./art.js";
import { button, element } from "./dom.js";
import { textBlock } from "./text.js";

/** @import { Card, Cards, Send } from "./types.js" */

/**
 * @param {Cards} scene
 * @param {Send} send
 */
export function cardsView(scene, send) {
  const cards = scene.cards.map((card) => cardView(card, "card", send));
  if (scene.weekly) cards.push(cardView(scene.weekly, "card slim", send));
  return element("div", { class: `cards ${scene.kind}` }, ...cards);
}

/**
 * @param {Card} card
 * @param {string} kind
 * @param {Send} send
 */
function cardView(card, kind, send) {
  return button(
    { class: card.finished ? `${kind} finished` : kind, "data-focus": card.press },
    () => send({ button: card.press }),
    art(card.art),
    element("strong", {}, card.name),
    element("span", { class: "state" }, card.state),
    card.action && element("span", { class: "action" }, card.action),
  );
}

/**
 * @param {Cards} scene
 * @param {Send} send
 */
export function welcomeView({ welcome }, send) {
  if (!welcome) return null;
  const { text, action, press } = welcome;
  const look = { class: "button plain", "data-focus": "catch-up" };
  const catchUp = button(look, () => send({ button: press }), element("span", {}, action));
  return element("section", { class: "welcome" }, textBlock(text), catchUp);
}
