// A challenge's invitation, as its setter will send it.

import { button, element } from "./dom.js";
import { copy } from "./share.js";
import { textBlock } from "./text.js";

/** @import { Invitation } from "./types.js" */

/** @param {Invitation} scene */
export function invitationView({ intro, message, copies }) {
  const copying = copies.map(([label, text]) =>
    button({ class: "button", "data-focus": label }, () => copy(text), element("span", {}, label)),
  );
  return element(
    "div",
    { class: "invitation" },
    textBlock(intro),
    element("blockquote", { class: "text" }, message),
    element("div", { class: "buttons" }, element("div", {}, ...copying)),
  );
}
