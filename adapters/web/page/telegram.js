// Telegram's Mini App events, spoken directly so that no script has to load from elsewhere.

// The web clients, as in the server's frame-ancestors.
const WEB_CLIENT = /^https:\/\/([a-z0-9-]+\.)+telegram\.org$/;

const launch = new URLSearchParams(location.hash.slice(1));
const host = /** @type {any} */ (window);
/** @type {Map<string, (data: any) => void>} */
const listeners = new Map();

/** The signed initData; empty outside Telegram. */
export const launchData = launch.get("tgWebAppData") ?? "";

/** @returns {{language_code?: string, allows_write_to_pm?: boolean}} */
export function launchUser() {
  return objectIn(new URLSearchParams(launchData).get("user"));
}

/** Telegram may leave it out. */
export function launchLanguage() {
  return launchUser().language_code ?? "";
}

/** @returns {Record<string, string>} */
export function launchTheme() {
  return objectIn(launch.get("tgWebAppThemeParams"));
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
    // Not every browser tells a frame who its parent is, but only Telegram's may frame the page.
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), "*");
  }
}

/**
 * @param {string} name
 * @param {(data: any) => void} listener It replaces the last one for that event.
 */
export function on(name, listener) {
  listeners.set(name, listener);
}

/**
 * Like `on`, for the answer to one request.
 * @param {string} name
 * @param {(data: any) => void} listener
 */
export function once(name, listener) {
  on(name, (data) => {
    listeners.delete(name);
    listener(data);
  });
}

export function listen() {
  /** @type {(name: string, data: unknown) => void} */
  const receiveEvent = (name, data) => listeners.get(name)?.(data ?? {});
  host.Telegram = { WebView: { receiveEvent } };
  host.TelegramGameProxy = { receiveEvent };
  window.addEventListener("message", ({ origin, source, data }) => {
    if (source !== window.parent || !WEB_CLIENT.test(origin)) return;
    const { eventType, eventData } = objectIn(data);
    receiveEvent(eventType, eventData);
  });
}

/** Empty unless it is JSON. @param {string | null} text */
function objectIn(text) {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
  }
}
