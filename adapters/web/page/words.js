// The page's own words, which come from bot/views/web/words.py.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const WORDS = JSON.parse(byId("words").textContent ?? "");

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  const template = WORDS[key];
  if (template === undefined) throw new Error(`page_words() lacks ${key}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}
