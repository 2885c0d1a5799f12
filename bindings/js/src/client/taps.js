// A double tap is one tap. Its second half would otherwise land on whatever the first had put there.

const GAP_MS = 350;
const REACH_PX = 24;

let last = { timeStamp: -Infinity, clientX: 0, clientY: 0 };

/** @param {MouseEvent} event */
export function isTouch(event) {
  return "pointerType" in event && (event.pointerType === "touch" || event.pointerType === "pen");
}

/** @param {MouseEvent} event */
function isRepeat(event) {
  const isNear = Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < REACH_PX;
  // Not every browser counts taps as it does clicks.
  return event.detail > 1 || (isTouch(event) && isNear && event.timeStamp - last.timeStamp < GAP_MS);
}

/** @param {HTMLElement} area */
export function ignoreDoubleTaps(area) {
  /** @param {MouseEvent} event */
  const filter = (event) => {
    if (event.target instanceof Element && event.target.closest("#more, #send")) return;
    if (isRepeat(event)) event.stopPropagation();
    else last = event;
  };
  area.addEventListener("click", filter, true);
}
