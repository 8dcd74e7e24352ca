// The page's own words, which come from bot/views/web/words.py.

import { byId } from "./dom.js";
import { timedFetch } from "./session.js";

/** @type {Record<string, string>} */
let words = JSON.parse(byId("words").textContent ?? "");
const byLanguage = new Map([[document.documentElement.lang, words]]);

/**
 * @param {string} key
 * @param {Record<string, string | number>} values
 */
export function word(key, values = {}) {
  const template = words[key];
  if (template === undefined) throw new Error(`page_words() lacks ${key}`);
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Rejects if the server cannot be reached. @param {string} language */
export async function loadWords(language) {
  if (byLanguage.has(language)) return;
  const response = await timedFetch(`api/words/${language}`);
  if (!response.ok) throw new Error(`words: ${response.status}`);
  byLanguage.set(language, await response.json());
}

/** Change to a language that has been loaded. @param {string} language */
export function useLanguage(language) {
  words = byLanguage.get(language) ?? words;
  document.documentElement.lang = language;
  byId("home").setAttribute("aria-label", word("home"));
  byId("back").setAttribute("aria-label", word("back"));
}
