// What someone sees who cannot play here just now: what this is, and the ways in.

import { element } from "./dom.js";
import { showNotice } from "./notices.js";
import { readPasted } from "./pasted.js";
import { isInstalled, site } from "./site.js";
import { inBrowser } from "./storage.js";
import { launchData } from "./telegram.js";
import { plain } from "./text.js";
import { word } from "./words.js";

let warned = false;

export function aboutView() {
  const icon = document.querySelector("#brand img")?.cloneNode();
  return element("div", { class: "about" }, icon, element("p", {}, word("about")));
}

/** A Mini App is inside the bot's chat already. */
export function botLinks() {
  const links = site.bots.map(({ platform, name, url }) => {
    const label = element("span", {}, word("bot_on", { platform }), element("small", {}, name));
    const look = { class: "button highlight", target: "_blank", rel: "noreferrer" };
    return element("div", {}, element("a", { ...look, href: url }, label));
  });
  return !launchData && links.length > 0 && element("div", { class: "buttons bots" }, ...links);
}

/** @param {(link: string) => void} signIn */
export function waysIn(signIn) {
  if (launchData || !site.address) return null;
  const advice = !inBrowser.works() ? "no_storage" : isInstalled() ? "installed" : "in_app";
  const tip = element("p", { class: "tip" }, word(advice));
  return element("div", { class: "ways-in" }, botLinks(), pasteForm(signIn), tip);
}

/** Once, for a player who has just come by a link that a reload would need again. */
export function warnIfForgetful() {
  if (warned || launchData || !site.address || inBrowser.works()) return;
  warned = true;
  showNotice(plain(word("no_storage")));
}

/** @param {(link: string) => void} signIn */
function pasteForm(signIn) {
  const input = element("input", {
    id: "pasted",
    required: "",
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    enterkeyhint: "go",
    "data-focus": "pasted",
  });
  const label = element("label", { for: "pasted" }, word("paste_label"));
  const submit = element("button", { class: "button go" }, word("paste_action"));
  const form = element("form", { class: "field" }, label, input, submit);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const addresses = [site.address, location.origin + location.pathname];
    const pasted = await readPasted(input.value, addresses).catch(() => null);
    if (!pasted) return showNotice(plain(word("unreachable")));
    const { link, challenge, otherSite } = pasted;
    if (link) return signIn(link);
    if (challenge) return location.assign(`?challenge=${challenge}`);
    showNotice(plain(otherSite ? word("other_site", { site: otherSite }) : word("no_link")));
    input.select(); // so that the next paste replaces it
  });
  return form;
}
