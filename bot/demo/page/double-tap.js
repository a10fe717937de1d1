// The bot can answer between the two halves of a double tap, and the second half lands on whatever is there by then.
// From one of the bot's buttons to another it goes through, as on Discord, and the bot must tell that it was a slip.
// Anywhere else it is stopped.

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
// The stand-in takes any longer gap for a whole second.
const LONGEST_GAP_MS = 999;

// lastTap is the last click, if that was on a button of the class "acts", which sends something.
// It has the click's event and, if the button was the bot's, the column that it was in.
let lastTap = null;
// gaps holds the milliseconds by which a click on one of the bot's buttons followed another, by event.
const gaps = new WeakMap();

export function watchDoubleTaps() {
  // A second mousedown would move the focus, open a select, or select text.
  addEventListener("mousedown", stopSecondHalf, { capture: true });
  addEventListener("click", noteClick, { capture: true });
  addEventListener("keydown", stopHeldEnter, { capture: true });
}

// gapSinceLastTap returns 0 for a click that did not closely follow another.
export function gapSinceLastTap(event) {
  return gaps.get(event) ?? 0;
}

function noteClick(event) {
  const byKeyboard = event.detail === 0;
  if (byKeyboard) return;
  if (isStraySecondHalf(event)) {
    stop(event);
    return;
  }
  if (staysOnBotButtons(event)) {
    const gap = Math.max(Math.round(event.timeStamp - lastTap.event.timeStamp), 1);
    if (gap <= LONGEST_GAP_MS) gaps.set(event, gap);
  }
  lastTap = event.target.closest(".acts") ? { event, column: columnOfBotButton(event) } : null;
}

function stopSecondHalf(event) {
  if (isStraySecondHalf(event)) stop(event);
}

function columnOfBotButton(event) {
  return event.target.closest("button[data-custom-id]")?.closest(".column");
}

function staysOnBotButtons(event) {
  return Boolean(lastTap?.column) && lastTap.column === columnOfBotButton(event);
}

// A mouse counts its clicks, but not every phone counts its taps.
function isStraySecondHalf(event) {
  if (!lastTap || staysOnBotButtons(event)) return false;
  const first = lastTap.event;
  const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
  const soon = event.timeStamp - first.timeStamp < DOUBLE_TAP_MS;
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
