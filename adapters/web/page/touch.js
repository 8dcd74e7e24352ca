// Keys under quick fingers. The browser's own click comes a frame or more after the finger lifts,
// and not at all while another finger is down.

// In milliseconds. A finger that stays down for longer is resting, not tapping.
const LONGEST_OVERLAP = 400;
const LONGEST_COSTLY_TAP = 1000;

/**
 * Click each key as its finger lifts, in the order in which the fingers landed.
 * Landing would be sooner still, but then no scroll or zoom could begin on a key.
 * @param {HTMLElement[]} keys Their children must take no touches, since those get replaced.
 * @param {HTMLElement} costly It takes only a tap that leaves no doubt.
 */
export function clickOnLift(keys, costly) {
  /** @type {Map<number, {key: HTMLElement, since: number}>} */
  const held = new Map();

  /**
   * @param {number} lifted
   * @param {number} now
   */
  function clickUpTo(lifted, now) {
    for (const [finger, { key, since }] of held) {
      held.delete(finger);
      const down = now - since;
      if (finger === lifted) {
        if (key !== costly || down < LONGEST_COSTLY_TAP) key.click();
        return;
      }
      if (key !== costly && down < LONGEST_OVERLAP) key.click();
    }
  }

  for (const key of keys) {
    const own = (/** @type {TouchEvent} */ { changedTouches }) =>
      [...changedTouches].filter(({ target }) => target === key);
    key.addEventListener(
      "touchstart",
      (event) => {
        const since = event.timeStamp;
        own(event).forEach(({ identifier }) => held.set(identifier, { key, since }));
      },
      { passive: true },
    );
    key.addEventListener("touchcancel", (event) => {
      own(event).forEach(({ identifier }) => held.delete(identifier));
    });
    key.addEventListener("touchend", (event) => {
      for (const touch of own(event)) {
        const tapped = event.cancelable && isOver(key, touch); // a scroll cannot be cancelled
        if (tapped) event.preventDefault();
        if (tapped && held.has(touch.identifier)) clickUpTo(touch.identifier, event.timeStamp);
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
