// The page's two conversations with the demo: it follows the state, and it sends what members do.

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;

let polling = new AbortController();
let drawnVersion = 0;
// waiting holds the acts that no drawn state shows yet.
let waiting = [];

// follow draws each state of a channel, until it is called for another.
export async function follow(channel, draw) {
  polling.abort();
  polling = new AbortController();
  const signal = polling.signal;
  let since = 0;
  let pause = FIRST_RETRY_MS;
  while (!signal.aborted) {
    const state = await poll(channel, since, signal);
    if (signal.aborted) return;
    showConnection(state !== null);
    if (state) {
      draw(state);
      since = state.version;
      drawnVersion = state.version;
      pause = FIRST_RETRY_MS;
      releaseActs(state.version);
    } else {
      // The demo may come back as a new run, which counts its versions from the start.
      since = 0;
      drawnVersion = 0;
      releaseActs(Infinity);
      await new Promise(resolve => setTimeout(resolve, pause));
      pause = Math.min(2 * pause, LONGEST_RETRY_MS);
    }
  }
}

// poll returns the first state after a version, or null if it fails.
async function poll(channel, since, signal) {
  try {
    const response = await fetch("state?" + new URLSearchParams({ channel, since }), { signal });
    return response.ok ? await response.json() : null;
  } catch {
    return null;
  }
}

function showConnection(connected) {
  const notice = document.getElementById("connection");
  const text = connected ? "" : "The demo is not answering. Trying again…";
  // A screen reader says an alert again each time it is set.
  if (notice.textContent !== text) notice.textContent = text;
}

function releaseActs(version) {
  waiting.filter(act => act.version <= version).forEach(act => act.release());
  waiting = waiting.filter(act => act.version > version);
}

// act returns what came of an act, once the page shows it. It throws errors that are fit to show.
export async function act(body) {
  let response;
  try {
    response = await fetch("act", { method: "POST", body: JSON.stringify(body) });
  } catch {
    throw new Error("The demo did not answer. Check that it is still running, and try again.");
  }
  if (!response.ok) {
    const reason = await response.text();
    throw new Error(`That did not work: ${reason.trim()}.`);
  }
  const outcome = await response.json();
  if (outcome.version > drawnVersion) {
    await new Promise(release => waiting.push({ version: outcome.version, release }));
  }
  return outcome;
}
