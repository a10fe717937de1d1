// Discord's ids grow with time, and are too long for a Number.
export function compareIDs(a, b) {
  return Number(BigInt(a) - BigInt(b));
}

// A custom id such as "1:move:7:3::defend" is a move in step 3 of duel 7.
export function parseCustomID(customID) {
  const [, action, duel, step, seat, argument] = customID.split(":");
  return { action, duel, step, seat, argument };
}
