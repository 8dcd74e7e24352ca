// What the page does differently inside Telegram. Outside it, each of these does nothing.

import {
  launchData,
  launchTheme,
  launchUser,
  listen,
  on,
  once,
  supports,
  tell,
} from "./telegram.js";
import { followTheme, paintThemeWith } from "./theme.js";

const HAPTICS = {
  select: { type: "selection_change" },
  drop: { type: "impact", impact_style: "light" },
  clue: { type: "impact", impact_style: "medium" },
  refused: { type: "notification", notification_type: "warning" },
  won: { type: "notification", notification_type: "success" },
};

/**
 * @param {() => void} goBack
 * @param {() => void} wake A restored app need not fire any of the browser's own events.
 */
export function startMiniApp(goBack, wake) {
  if (!launchData) return;
  listen();
  on("back_button_pressed", goBack);
  on("visibility_changed", ({ is_visible }) => is_visible && wake());
  on("theme_changed", (data) => applyTheme(data.theme_params ?? {}));
  on("safe_area_changed", (insets) => applyInsets("device", insets));
  on("content_safe_area_changed", (insets) => applyInsets("app", insets));
  applyTheme(launchTheme());
  tell("ready");
  tell("expand");
  // Scrolling back through the guesses must not close the app.
  if (supports(7, 7)) tell("setup_swipe_behavior", { allow_vertical_swipe: false });
  if (supports(8, 0)) {
    tell("request_safe_area");
    tell("request_content_safe_area");
  }
}

/** @param {boolean} visible */
export function showBackButton(visible) {
  if (supports(6, 1)) tell("setup_back_button", { is_visible: visible });
}

/** @param {keyof typeof HAPTICS} kind */
export function haptic(kind) {
  if (supports(6, 1)) tell("trigger_haptic_feedback", HAPTICS[kind]);
}

/**
 * Ask for the bot's leave to message the player. Telegram answers at once if it has been given.
 * @param {() => void} allowed
 * @param {() => void} refused
 */
export function askToWrite(allowed, refused) {
  if (!supports(6, 9)) return launchUser().allows_write_to_pm ? allowed() : refused();
  once("write_access_requested", ({ status }) => (status === "allowed" ? allowed() : refused()));
  tell("request_write_access");
}

/** @param {string} address */
export function openInTelegram(address) {
  const url = new URL(address);
  if (url.hostname === "t.me") tell("open_tg_link", { path_full: url.pathname + url.search });
  else tell("open_link", { url: url.href });
}

/** @param {Record<string, string>} theme */
function applyTheme(theme) {
  paintThemeWith(() => applyTheme(theme));
  const color = followTheme(theme);
  if (supports(6, 1)) tell("set_background_color", { color });
  if (supports(6, 9)) tell("set_header_color", { color });
  if (supports(7, 10)) tell("set_bottom_bar_color", { color });
}

/**
 * @param {"device" | "app"} whose
 * @param {Record<string, number>} insets
 */
function applyInsets(whose, insets) {
  for (const side of ["top", "right", "bottom", "left"]) {
    document.documentElement.style.setProperty(`--${whose}-${side}`, `${insets[side] ?? 0}px`);
  }
}
