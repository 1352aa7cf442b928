// EventSource can neither POST nor send a token, so the stream is read here.

const SILENCE_MS = 40_000; // the server pings every 15 s

/** The JSON data of each frame. It ends when the stream ends, breaks or falls silent. */
export async function* readEvents(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const hangUp = () => reader.cancel().catch(() => {});
  let unread = "";
  try {
    for (;;) {
      const watchdog = setTimeout(hangUp, SILENCE_MS);
      const { value, done } = await reader.read().catch(() => ({ done: true }));
      clearTimeout(watchdog);
      if (done) return;
      const lines = (unread + value).split("\n");
      unread = lines.pop();
      for (const line of lines) if (line.startsWith("data:")) yield JSON.parse(line.slice(5));
    }
  } finally {
    hangUp();
  }
}
