/**
 * How a pupil has done on one question.
 * @typedef {object} Attempt
 * @property {number} hints
 * @property {string[]} wrong
 * @property {string} answer the point that ended the question, or '' while it is open
 * @property {boolean} shown whether the pupil asked for that point
 * @property {string} when '' until the pupil does something
 */

const PREFIX = 'fivefold-lesson\t';

/** What a browser that refuses storage, as some do for files, can still keep until the page closes. */
const unsaved = /** @type {Map<string, string>} */ (new Map());

/**
 * The tab has the pupil's name, so a reload keeps it and the next child who opens the page is asked.
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string[]} key
 * @returns {string}
 */
function recall(area, ...key) {
  const name = PREFIX + key.join('\t');
  try {
    return unsaved.get(name) ?? window[area].getItem(name) ?? '';
  } catch {
    return '';
  }
}

/**
 * @param {'localStorage' | 'sessionStorage'} area
 * @param {string} value
 * @param {string[]} key
 */
function keep(area, value, ...key) {
  const name = PREFIX + key.join('\t');
  try {
    window[area].setItem(name, value);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}

export function isAllSaved() {
  return unsaved.size === 0;
}

export function presentPupil() {
  return recall('sessionStorage', 'pupil');
}

/** Those who have taken a lesson in this browser. */
export function knownPupils() {
  return recall('localStorage', 'pupils').split('\n').filter(Boolean);
}

/** @param {string} name '' for nobody */
export function changePupil(name) {
  keep('sessionStorage', name, 'pupil');
  keep('localStorage', [...new Set([...knownPupils(), name])].join('\n'), 'pupils');
}

/**
 * A word that tells this browser's results from a namesake's.
 * @param {() => string} invent
 */
export function homeId(invent) {
  const id = recall('localStorage', 'home') || invent();
  keep('localStorage', id, 'home');
  return id;
}

/**
 * @param {string[]} key the pupil, the lesson and the question
 * @returns {Attempt}
 */
export function loadAttempt(key) {
  return {
    hints: 0,
    wrong: [],
    answer: '',
    shown: false,
    when: '',
    ...JSON.parse(recall('localStorage', ...key) || '{}'),
  };
}

/**
 * @param {string[]} key
 * @param {Attempt} attempt
 */
export function saveAttempt(key, attempt) {
  keep('localStorage', JSON.stringify(attempt), ...key);
}
