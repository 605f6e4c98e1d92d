import { placeOf } from './lesson-board.js';

/** @import { Attempt } from './lesson-storage.js' */

/**
 * One pupil's work on the lesson.
 * @typedef {object} Work
 * @property {string} pupil
 * @property {string} home
 * @property {string} lesson
 * @property {{key: string, title: string, attempt: Attempt}[]} questions all of them, in order
 */

// ResultsCode.java reads the code, and explains it.
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHECK_PRIME = 1048573;
const CHECK_BASE = 1031;

/** @param {Attempt} attempt */
function isSolved(attempt) {
  return attempt.answer !== '' && !attempt.shown;
}

/** @param {Attempt} attempt */
export function isUnaided(attempt) {
  return isSolved(attempt) && attempt.hints === 0 && attempt.wrong.length === 0;
}

export function randomHomeId() {
  return [...crypto.getRandomValues(new Uint8Array(4))].map((byte) => SYMBOLS[byte % 32]).join('');
}

/** @param {Work} work */
export function resultsFile({ pupil, home, lesson, questions }) {
  const results = questions
    .filter(({ attempt }) => attempt.when)
    .map(({ key, title, attempt }) => ({
      lesson,
      questions: questions.length,
      question: key,
      title,
      hints: attempt.hints,
      wrong: attempt.wrong.join(' '),
      unaided: isUnaided(attempt),
      solved: isSolved(attempt),
      when: attempt.when,
    }));
  return `${JSON.stringify({ format: 'fivefold-results', version: 1, pupil, home, results }, null, 2)}\n`;
}

/** @param {Attempt} attempt */
function digitsOf(attempt) {
  const wrong = attempt.wrong.slice(0, 2);
  const outcome = 1 + (Math.min(attempt.hints, 3) * 3 + wrong.length) * 2 + Number(isSolved(attempt));
  return attempt.when ? [outcome, ...wrong.flatMap(placeOf)] : [0];
}

/**
 * @param {Work} work
 * @param {string} lessonId
 */
export function resultsCode({ pupil, home, questions }, lessonId) {
  const begun = questions.slice(0, questions.map(({ attempt }) => attempt.when !== '').lastIndexOf(true) + 1);
  const digits = [...(lessonId + home)]
    .map((symbol) => SYMBOLS.indexOf(symbol))
    .concat(begun.flatMap(({ attempt }) => digitsOf(attempt)));
  while (digits.length % 4) digits.push(0);
  const letters = [...pupil.toLowerCase()].map((letter) => letter.codePointAt(0) ?? 0);
  const check = [...letters, ...digits].reduce((sum, value) => (sum * CHECK_BASE + value) % CHECK_PRIME, 1);
  digits.push(...[15, 10, 5, 0].map((shift) => (check >> shift) % 32));
  const symbols = digits.map((digit) => SYMBOLS[digit]).join('');
  return `${pupil}: ${symbols.replace(/.{4}(?!$)/g, '$&-')}`;
}
