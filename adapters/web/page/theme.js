// Taking on a Telegram theme's colours, wherever they leave the text readable.

const TEXT_CONTRAST = 4.5;
const SHAPE_CONTRAST = 3;
const DARK_LUMINANCE = 0.18;
const TABLE_LUMINANCE = 0.04; // the lightest ground on which the dark theme's dim text is readable

/**
 * @param {Record<string, string>} theme
 * @returns {string} The colour of the page's ground.
 */
export function followTheme({ bg_color = "", button_color = "", button_text_color = "" }) {
  const root = document.documentElement;
  const table = () => getComputedStyle(root).getPropertyValue("--table").trim();
  const ground = luminance(bg_color);
  if (!Number.isNaN(ground)) root.dataset["theme"] = ground < DARK_LUMINANCE ? "dark" : "light";
  root.style.setProperty("--table", ground <= TABLE_LUMINANCE ? bg_color : "");
  const readable =
    contrast(button_color, button_text_color) >= TEXT_CONTRAST &&
    contrast(button_color, table()) >= SHAPE_CONTRAST;
  root.style.setProperty("--go", readable ? button_color : "");
  root.style.setProperty("--on-go", readable ? button_text_color : "");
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
