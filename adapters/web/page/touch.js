// Keys under quick fingers. The browser's own click comes a frame or more after the finger lifts,
// and not at all while another finger is down.

/**
 * Click each key as its finger lifts, in the order in which the fingers landed.
 * Landing would be sooner still, but then no scroll or zoom could begin on a key.
 * @param {HTMLElement[]} keys Their children must take no touches, since those get replaced.
 * @param {HTMLElement} costly A finger that lies on it through another's tap is only resting.
 */
export function clickOnLift(keys, costly) {
  /** @type {Map<number, HTMLElement>} */
  const held = new Map();

  /** @param {number} lifted */
  function clickUpTo(lifted) {
    for (const [finger, key] of held) {
      held.delete(finger);
      if (finger === lifted) return key.click();
      if (key !== costly) key.click();
    }
  }

  for (const key of keys) {
    const own = (/** @type {TouchEvent} */ { changedTouches }) =>
      [...changedTouches].filter(({ target }) => target === key);
    key.addEventListener(
      "touchstart",
      (event) => own(event).forEach(({ identifier }) => held.set(identifier, key)),
      { passive: true },
    );
    key.addEventListener("touchcancel", (event) => {
      own(event).forEach(({ identifier }) => held.delete(identifier));
    });
    key.addEventListener("touchend", (event) => {
      for (const touch of own(event)) {
        const tapped = event.cancelable && isOver(key, touch); // a scroll cannot be cancelled
        if (tapped) event.preventDefault();
        if (tapped && held.has(touch.identifier)) clickUpTo(touch.identifier);
        held.delete(touch.identifier);
      }
    });
  }
}

/**
 * @param {HTMLElement} key
 * @param {Touch} touch
 */
function isOver(key, { clientX: x, clientY: y }) {
  const { left, right, top, bottom } = key.getBoundingClientRect();
  return left <= x && x <= right && top <= y && y <= bottom;
}
