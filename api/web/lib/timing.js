export const sleep = (seconds) => new Promise((wake) => setTimeout(wake, seconds * 1000));

/** Makes a source of signals, each of which aborts when the next is taken. */
export function latestOnly() {
  let latest;
  return () => {
    latest?.abort();
    latest = new AbortController();
    return latest.signal;
  };
}
