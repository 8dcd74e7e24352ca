// The theme: the player's choice on this device, or else Telegram's or the system's. Telegram's
// own colours are taken on wherever they leave the text readable.

import { inBrowser } from "./storage.js";

const TEXT_CONTRAST = 4.5;
const SHAPE_CONTRAST = 3;
const DARK_LUMINANCE = 0.18;
const TABLE_LUMINANCE = 0.04; // the lightest ground on which the dark theme's dim text is readable

/** Null is automatic. first-paint.js has applied it already. @type {string | null} */
let chosen = inBrowser.load("theme");
/** @type {() => void} */
let repaint = () => followTheme({});

export function chosenTheme() {
  return chosen ?? "auto";
}

/**
 * @param {string} name
 * @returns {boolean} Whether the browser has kept it.
 */
export function chooseTheme(name) {
  chosen = name === "auto" ? null : name;
  inBrowser.save("theme", chosen);
  repaint();
  return inBrowser.load("theme") === chosen;
}

/** For a Mini App, which paints Telegram's bars too. @param {() => void} paint */
export function paintThemeWith(paint) {
  repaint = paint;
}

/**
 * @param {Record<string, string>} theme Telegram's, which gives way to the player's choice.
 * @returns {string} The colour of the page's ground.
 */
export function followTheme(theme) {
  const { bg_color = "", button_color = "", button_text_color = "" } = chosen ? {} : theme;
  const root = document.documentElement;
  const table = () => getComputedStyle(root).getPropertyValue("--table").trim();
  const ground = luminance(bg_color);
  const telegrams = Number.isNaN(ground) ? "auto" : ground < DARK_LUMINANCE ? "dark" : "light";
  root.dataset["theme"] = chosen ?? telegrams;
  root.style.setProperty("--table", ground <= TABLE_LUMINANCE ? bg_color : "");
  const readable =
    contrast(button_color, button_text_color) >= TEXT_CONTRAST &&
    contrast(button_color, table()) >= SHAPE_CONTRAST;
  root.style.setProperty("--go", readable ? button_color : "");
  root.style.setProperty("--on-go", readable ? button_text_color : "");
  document.querySelector('[name="theme-color"]')?.setAttribute("content", table());
  return table();
}

/**
 * @param {string} one
 * @param {string} other
 */
function contrast(one, other) {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

/** As WCAG defines it; NaN for anything but #rrggbb. @param {string} colour */
function luminance(colour) {
  if (!/^#[0-9a-f]{6}$/i.test(colour)) return NaN;
  return [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
    const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
}
