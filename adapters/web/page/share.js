// Getting things out of the page: a result to share, or a file to keep.

import { element } from "./dom.js";
import { openInTelegram } from "./mini-app.js";
import { showNotice } from "./notices.js";
import { request } from "./session.js";
import { site } from "./site.js";
import { launchData, once, supports, tell } from "./telegram.js";
import { plain } from "./text.js";
import { word } from "./words.js";

/**
 * @param {string} text
 * @param {string} data The button's own.
 */
export async function share(text, data) {
  // In the text itself, since some apps drop either half of a share that has a `url` too.
  const linked = text.includes(site.shared) ? text : `${text}\n${linkFor(data)}`;
  try {
    if (launchData) await shareInTelegram(text, data);
    else await navigator.share({ text: linked });
  } catch (error) {
    const cancelled = !launchData && error instanceof DOMException && error.name === "AbortError";
    if (!cancelled) await copy(linked);
  }
}

/** A challenge's result leads to that challenge, which anyone can play. @param {string} data */
function linkFor(data) {
  const challenge = data.match(/^go:challenge-(\w+)$/)?.[1];
  return challenge ? `${site.shared}?challenge=${challenge}` : site.shared;
}

/** @param {{name: string, base64: string}} file */
export function download({ name, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  element("a", { href: URL.createObjectURL(new Blob([bytes])), download: name }).click();
}

/**
 * @param {string} text
 * @param {string} data
 */
async function shareInTelegram(text, data) {
  const language = document.documentElement.lang;
  const { status, body } = await request("api/share", { text, data, language });
  if (status !== 200) throw new Error(`share: ${status}`);
  if (!(body.prepared && supports(8, 0))) return openInTelegram(body.link);
  once("prepared_message_failed", ({ error }) => {
    if (error !== "USER_DECLINED") openInTelegram(body.link);
  });
  tell("send_prepared_message", { id: body.prepared });
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    showNotice(plain(word("copied")));
  } catch {
    const label = word("copy_by_hand");
    const box = element("textarea", { readonly: "", rows: "6", "aria-label": label }, text);
    showNotice(plain(label), { extra: box });
    box.select();
  }
}
