// Remarks on the current screen, which stay until they are dismissed or out of date.

import { icon } from "./art.js";
import { button, byId, element, fill } from "./dom.js";
import { paragraphs, spokenForm } from "./text.js";
import { word } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Text } from "./types.js" */

/** Each screen puts this where it covers nothing that matters. */
export const noticeArea = element("div", { class: "notices" });

/** Tell a screen reader. A new node is announced even if it says the same. @param {string} text */
export function say(text) {
  fill(byId("spoken"), element("p", {}, text));
}

/**
 * @param {Text} text
 * @param {{topic?: string, extra?: Child}} options
 */
export function showNotice(text, { topic = "", extra } = {}) {
  const dismiss = () => {
    clearNotice();
    byId("title").focus({ preventScroll: true });
  };
  const close = button({ class: "dismiss", "aria-label": word("dismiss") }, dismiss, icon("close"));
  const body = element("div", { class: "remark" }, ...paragraphs(text), extra);
  fill(noticeArea, element("div", { class: "notice" }, body, close));
  noticeArea.dataset["topic"] = topic;
  noticeArea.scrollIntoView({ block: "nearest" });
  say(spokenForm(text));
}

/** @param {string} [topic] Clear only a notice on this topic. */
export function clearNotice(topic) {
  if (topic === undefined || topic === noticeArea.dataset["topic"]) fill(noticeArea);
}
