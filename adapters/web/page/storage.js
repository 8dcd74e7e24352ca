// The browser's storage, which a private window or a frame may refuse. The page plays on without it.

/** What all of the browser's tabs share. */
export const inBrowser = store(() => localStorage);
/** What only this tab sees, also after a reload. */
export const inTab = store(() => sessionStorage);

/**
 * @param {string} topic
 * @param {string} news
 */
export function tellOtherTabs(topic, news) {
  inBrowser.save(topic, news);
  inBrowser.save(topic, null);
}

/**
 * @param {string} topic
 * @param {(news: unknown) => void} listener It hears null when the key is removed.
 */
export function hearOtherTabs(topic, listener) {
  window.addEventListener("storage", ({ key, newValue }) => {
    if (key === scoped(topic)) listener(JSON.parse(newValue ?? "null"));
  });
}

/** @param {() => Storage} area Even naming it may throw. */
function store(area) {
  return {
    works() {
      try {
        area().setItem(scoped("trial"), "0");
        area().removeItem(scoped("trial"));
        return true;
      } catch {
        return false;
      }
    },

    /** @param {string} key */
    load(key) {
      try {
        return JSON.parse(area().getItem(scoped(key)) ?? "null");
      } catch {
        return null;
      }
    },

    /**
     * @param {string} key
     * @param {unknown} value Null removes the key.
     */
    save(key, value) {
      try {
        if (value === null) area().removeItem(scoped(key));
        else area().setItem(scoped(key), JSON.stringify(value));
      } catch {
        // Only a reload will notice.
      }
    },
  };
}

/** Two installs may share a host under different paths. @param {string} key */
function scoped(key) {
  return `cluepeg:${location.pathname}:${key}`;
}
