// The bot can answer between the two halves of a double tap. The second half would then land on the
// next round's button, or on whatever has slid under the finger. So it is stopped for the whole page.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

// lastTap is the last click, if that was on a button of the class "acts", which sends something.
let lastTap = null;

export function ignoreDoubleTaps() {
  // A second mousedown would move the focus, open a select, or select text.
  addEventListener("mousedown", stopSecondHalf, { capture: true });
  addEventListener("click", noteClick, { capture: true });
  addEventListener("keydown", stopHeldEnter, { capture: true });
}

function noteClick(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return;
  if (isSecondHalf(event)) {
    stop(event);
  } else {
    lastTap = event.target.closest(".acts") ? event : null;
  }
}

function stopSecondHalf(event) {
  if (isSecondHalf(event)) stop(event);
}

// A mouse counts its clicks, but not every phone counts its taps.
function isSecondHalf(event) {
  if (!lastTap) return false;
  const distance = Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY);
  const soon = event.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS;
  return event.detail > 1 || (soon && distance < DOUBLE_TAP_PIXELS);
}

// The focus stays on a move, so a key that is held down would play it round after round.
function stopHeldEnter(event) {
  if (event.key === "Enter" && event.repeat) stop(event);
}

function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}
