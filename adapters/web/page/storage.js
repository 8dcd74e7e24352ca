// Local storage, which a private window or a frame may refuse. The page plays on without it.

/** @param {string} key */
export function load(key) {
  try {
    return JSON.parse(localStorage.getItem(scoped(key)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null removes the key.
 */
export function save(key, value) {
  try {
    if (value === null) localStorage.removeItem(scoped(key));
    else localStorage.setItem(scoped(key), JSON.stringify(value));
  } catch {
    // Only a reload will notice.
  }
}

/** Two installs may share a host under different paths. @param {string} key */
function scoped(key) {
  return `cluepeg:${location.pathname}:${key}`;
}
