// Two tabs would share one store, and tangle its log. So one plays at a time.

const NAME = "zinger/tab";
const RELOAD_MS = 500; // for which a page that is being reloaded may still hold the lock

/**
 * Resolves once this tab may use the store. Each callback is given a function that moves play to this tab.
 * @param {(playHere: () => void) => void} onWaiting another tab has it
 * @param {(playHere: () => void) => void} onLost another tab has taken it
 * @returns {Promise<void>}
 */
export function claim(onWaiting, onLost) {
  return new Promise((resolve) => {
    let isOurs = false;
    const waiting = new AbortController();
    const timer = setTimeout(() => onWaiting(takeOver), RELOAD_MS);
    const begin = () => {
      clearTimeout(timer);
      isOurs = true;
      resolve();
      return new Promise(() => {}); // held until the tab closes, or another takes it
    };
    const lose = () => onLost(startAgain);
    const takeOver = () => {
      waiting.abort();
      navigator.locks.request(NAME, { steal: true }, begin).catch(lose);
    };
    const withoutLock = () => {
      stopOtherTabs(lose);
      begin();
    };
    if (!navigator.locks) return withoutLock();
    navigator.locks.request(NAME, { signal: waiting.signal }, begin).catch(() => {
      if (!waiting.signal.aborted) (isOurs ? lose : withoutLock)();
    });
  });
}

/** Takes the lock and reloads, since what this tab holds in memory is out of date. */
async function startAgain() {
  await navigator.locks?.request(NAME, { steal: true }, () => {}).catch(() => {});
  location.reload();
}

/**
 * A page served over plain HTTP has no locks. There the newest tab plays, and the others hear of it and stop.
 * @param {() => void} onLost
 */
function stopOtherTabs(onLost) {
  addEventListener("storage", (event) => event.key === NAME && onLost());
  try {
    localStorage.setItem(NAME, String(Math.random()));
  } catch {
    // With no store, there is nothing to share.
  }
}
