// A pupil's seat in the class: the token that this browser keeps, and the requests that carry it.

/** The host holds a request for ten seconds, so one that takes longer is lost. */
const PATIENCE_MS = 14000;

/** The host's reason for giving no page, or "offline". */
export class Refusal extends Error {}

/** @type {Map<string, string>} */
const remembered = new Map();

/**
 * A browser that stores nothing still has its seat until the page is closed.
 * @param {string} key
 */
function recall(key) {
  try {
    return remembered.get(key) ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
function remember(key, value) {
  remembered.set(key, value);
  try {
    localStorage.setItem(key, value);
  } catch {
    // See recall.
  }
}

/** The name that was last typed here. Children who share a tablet each have a token under their own. */
export function typedName() {
  return recall('pupil');
}

export function hasSeat() {
  return recall(`token ${typedName()}`) !== '';
}

/**
 * @param {string} name
 * @param {string} token
 */
export function takeSeat(name, token) {
  remember('pupil', name);
  remember(`token ${name}`, token);
}

export function leaveSeat() {
  remember('pupil', '');
}

/**
 * Posts to the host, as the pupil whom `fields.name` or else this browser names.
 * @param {string} path
 * @param {Record<string, string | number>} fields
 * @param {AbortController} [stop]
 * @returns {Promise<unknown>}
 */
export async function post(path, fields, stop = new AbortController()) {
  const timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  const token = recall(`token ${fields.name ?? typedName()}`);
  const body = JSON.stringify({ token, language: document.documentElement.lang, ...fields });
  /** @type {{refused?: string}} */
  let answer;
  try {
    answer = await (await fetch(path, { method: 'POST', body, signal: stop.signal })).json();
  } catch {
    throw new Refusal('offline');
  } finally {
    clearTimeout(timer);
  }
  if (answer.refused) {
    throw new Refusal(answer.refused);
  }
  return answer;
}
