// The admin routes. The key is kept only for this browser tab, and travels only in a header.
import { withQuery } from "./address.js";

const STORAGE_KEY = "shopgraph.admin-key";
const UNREACHABLE = "The server cannot be reached.";

/** Sends `change` when the key is given, forgotten or refused. */
export const session = Object.assign(new EventTarget(), {
  isOpen: () => sessionStorage.getItem(STORAGE_KEY) !== null,
  async open(key) {
    await send("GET", "audit?limit=1", { key });
    sessionStorage.setItem(STORAGE_KEY, key);
    session.dispatchEvent(new Event("change"));
  },
  close() {
    if (!session.isOpen()) return;
    sessionStorage.removeItem(STORAGE_KEY);
    session.dispatchEvent(new Event("change"));
  },
});

export const get = (path, query) => send("GET", withQuery(path, query));
export const post = (path, body, onProgress) => send("POST", path, { body, onProgress });
export const json = (value) => new Blob([JSON.stringify(value)], { type: "application/json" });
export const remove = (path) => send("DELETE", path);

// XMLHttpRequest, since fetch does not tell how far an upload is.
function send(method, path, { key = sessionStorage.getItem(STORAGE_KEY), body, onProgress } = {}) {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    request.open(method, `api/admin/${path}`);
    // A header is bytes, and the server compares them with the key's UTF-8.
    const bytes = String.fromCharCode(...new TextEncoder().encode(key));
    request.setRequestHeader("Authorization", `Bearer ${bytes}`);
    request.upload.onprogress = onProgress;
    request.onerror = () => reject(new Error(UNREACHABLE));
    request.onload = () => {
      if (request.status < 300) return resolve(request.response);
      if (request.status === 401) session.close();
      const problem = request.response;
      const error = new Error(problem?.detail ?? `The server answered ${request.status}.`);
      reject(Object.assign(error, { problem }));
    };
    request.send(body);
  });
}
