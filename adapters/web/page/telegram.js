// Telegram's Mini App events, spoken directly so that no script has to load from elsewhere.

const WEB_CLIENT = "https://web.telegram.org";

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

/** The signed initData; empty outside Telegram. */
export const launchData = launch.get("tgWebAppData") ?? "";

/** Telegram may leave it out. @returns {string} */
export function launchLanguage() {
  try {
    return JSON.parse(new URLSearchParams(launchData).get("user") ?? "").language_code ?? "";
  } catch {
    return "";
  }
}

/** @returns {Record<string, string>} */
export function launchTheme() {
  try {
    return JSON.parse(launch.get("tgWebAppThemeParams") ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {number} major
 * @param {number} minor
 */
export function supports(major, minor) {
  const [has = 0, hasMinor = 0] = (launch.get("tgWebAppVersion") ?? "").split(".").map(Number);
  return Boolean(launchData) && (has > major || (has === major && hasMinor >= minor));
}

/**
 * @param {string} name Without its `web_app_`.
 * @param {object} eventData
 */
export function tell(name, eventData = {}) {
  if (!launchData) return;
  const eventType = `web_app_${name}`;
  if (host.TelegramWebviewProxy) {
    host.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.parent !== window) {
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), WEB_CLIENT);
  }
}

/**
 * @param {string} name
 * @param {(data: any) => void} listener It replaces the last one for that event.
 */
export function on(name, listener) {
  listeners.set(name, listener);
}

export function listen() {
  /** @type {(name: string, data: unknown) => void} */
  const receiveEvent = (name, data) => listeners.get(name)?.(data ?? {});
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  window.addEventListener("message", ({ origin, source, data }) => {
    if (origin !== WEB_CLIENT || source !== window.parent || typeof data !== "string") return;
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  });
}
