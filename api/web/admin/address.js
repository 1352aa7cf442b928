// Each view has an address, such as #/turns/ID or #/turns?status=failed, so it can be linked to.

export function currentAddress() {
  const [path, query] = location.hash.split("?");
  const [, tab, id] = path.split("/");
  return { tab, id, query: Object.fromEntries(new URLSearchParams(query)) };
}

/** `path` with those of the parameters that have a value. */
export function withQuery(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => (value ?? "") !== "");
  return given.length ? `${path}?${new URLSearchParams(given)}` : path;
}

export const addressOf = (path, query) => withQuery(`#/${path}`, query);
