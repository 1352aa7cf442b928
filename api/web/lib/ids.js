// `crypto.randomUUID` exists only on https.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
