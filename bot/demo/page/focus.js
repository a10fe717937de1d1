// A move draws its controls anew, or moves them to another message. The focus goes with them.

// keepingFocus runs a change of a list of messages.
export function keepingFocus(list, change) {
  const focused = document.activeElement;
  if (!list.contains(focused)) {
    change();
    return;
  }
  const message = focused.closest(".message");
  change();
  if (!focused.isConnected) heirOf(focused, message, list).focus({ preventScroll: true });
}

// bookmarkFocus returns a function that brings the focus back to a list, however that has changed meanwhile.
export function bookmarkFocus(list) {
  const focused = list.contains(document.activeElement) ? document.activeElement : list;
  const message = focused.closest(".message");
  return () => {
    const target = focused.isConnected ? focused : heirOf(focused, message, list);
    target.focus({ preventScroll: true });
  };
}

// If no control does the same, the focus rests on a message. On another button, the next Enter might yield.
function heirOf(control, message, list) {
  const own = message?.isConnected ? [message] : [];
  const newestFirst = [...list.querySelectorAll(".message")].reverse();
  // A card is followed by a card, and a panel by a panel.
  const sameKind = newestFirst.filter(other => isPrivate(other) === isPrivate(message));
  const candidates = [...own, ...sameKind, ...newestFirst];

  const controlsOf = candidate => [...candidate.querySelectorAll("[data-purpose]:not(:disabled)")];
  const twin = candidates.flatMap(controlsOf).find(other => other.dataset.purpose === control.dataset.purpose);
  return twin ?? candidates.find(candidate => controlsOf(candidate).length > 0) ?? candidates[0] ?? list;
}

function isPrivate(message) {
  return message?.classList.contains("ephemeral");
}
