// The artwork, whose images are in art.css, and the icons, which are in the page.

import { element } from "./dom.js";

/** @import { Sign } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} id
 * @param {string} [name] Without one, screen readers skip the picture.
 */
export function art(id, name = "") {
  const named = { role: "img", "aria-label": name };
  return element("span", { class: "art", "data-art": id, ...(name ? named : {}) });
}

/** @param {string} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", `#icon-${name}`);
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

/** @param {Sign[]} signs */
export function legend(signs) {
  const items = signs.map((sign) => element("li", {}, art(sign.art), sign.name));
  return items.length > 0 && element("ul", { class: "legend" }, ...items);
}
