// The artwork and the icons, as SVG symbols.

import { byId, element } from "./dom.js";

/** @import { Sign } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/** @type {Element[] | undefined} */
let sheets;

/** Put the symbols into the document, so that drawing one never waits for a file. */
export async function loadArt() {
  if (sheets) return;
  sheets = await Promise.all(["art.svg", "icons.svg"].map(fetchSheet));
  byId("sprites").replaceChildren(...sheets);
}

/** @param {string} name */
async function fetchSheet(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
}

/**
 * @param {string} id
 * @param {string} [name] Without one, screen readers skip the picture.
 */
export function art(id, name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#${id}`);
  svg.setAttribute("class", "art");
  if (name) {
    svg.setAttribute("role", "img");
    svg.setAttribute("aria-label", name);
  } else {
    svg.setAttribute("aria-hidden", "true");
  }
  return svg;
}

/** @param {string} name */
export function icon(name) {
  const svg = art(`icon-${name}`);
  svg.setAttribute("class", "icon");
  return svg;
}

/** @param {Sign[]} signs */
export function legend(signs) {
  const items = signs.map((sign) => element("li", {}, art(sign.art), sign.name));
  return items.length > 0 && element("ul", { class: "legend" }, ...items);
}
